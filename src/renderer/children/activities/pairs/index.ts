import type { ActivityEntry } from '../../play/activity'
import PairsCover from './PairsCover.vue'

export const pairs: ActivityEntry = {
  kind: 'game',
  id: 'pairs',
  cover: PairsCover,
  setup: () => import('./PairsSetup.vue'),
  screen: () => import('./PairsScreen.vue'),
}
