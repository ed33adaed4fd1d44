import type { ActivityEntry } from '../play/activity'
import { check } from './check'
import { dice } from './dice'
import { learn } from './learn'
import { pairs } from './pairs'
import { practice } from './practice'
import { probe } from './probe'

/** Everything that children can do, in the order of the home screen. */
export const activities: ActivityEntry[] = [learn, practice, pairs, dice, check, probe]

/** Those that a child may choose unasked. */
export const freeActivities = activities.filter((activity) => !('isOnlyWhenAsked' in activity))

export const gameNames = activities.flatMap((activity) => (activity.kind === 'game' ? [activity.id] : []))

export function activityEntry(id: string): ActivityEntry {
  const entry = activities.find((activity) => activity.id === id)
  if (!entry) throw new RangeError(`There is no activity "${id}"`)
  return entry
}
