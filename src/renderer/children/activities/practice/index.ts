import type { ActivityEntry } from '../../play/activity'
import PracticeCover from './PracticeCover.vue'

export const practice: ActivityEntry = {
  kind: 'sitting',
  id: 'practice',
  cover: PracticeCover,
  screen: () => import('./PracticeScreen.vue'),
}
