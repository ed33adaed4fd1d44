import type { ActivityEntry } from '../../play/activity'
import LearnCover from './LearnCover.vue'

export const learn: ActivityEntry = {
  kind: 'sitting',
  id: 'learn',
  cover: LearnCover,
  screen: () => import('./LearnScreen.vue'),
}
