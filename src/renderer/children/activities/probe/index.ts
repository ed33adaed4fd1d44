import type { ActivityEntry } from '../../play/activity'
import ProbeCover from './ProbeCover.vue'

export const probe: ActivityEntry = {
  kind: 'sitting',
  id: 'probe',
  isOnlyWhenAsked: true,
  cover: ProbeCover,
  screen: () => import('./ProbeScreen.vue'),
}
