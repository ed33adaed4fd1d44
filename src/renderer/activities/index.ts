import type { ActivityEntry } from '../play/activity'
import { dice } from './dice'
import { pairs } from './pairs'

/** Everything that children can do, in the order of the home screen. */
export const activities: ActivityEntry[] = [pairs, dice]
