import type { ActivityEntry } from '../../play/activity'
import DiceCover from './DiceCover.vue'

export const dice: ActivityEntry = {
  kind: 'game',
  id: 'dice',
  cover: DiceCover,
  setup: () => import('./DiceSetup.vue'),
  screen: () => import('./DiceScreen.vue'),
}
