import type { ActivityEntry } from '../../play/activity'
import CheckCover from './CheckCover.vue'

export const check: ActivityEntry = {
  kind: 'sitting',
  id: 'check',
  cover: CheckCover,
  screen: () => import('./CheckScreen.vue'),
}
