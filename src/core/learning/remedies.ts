import type { Cause } from '../facts/cause'
import type { Need } from './groups'

export const GROUP_PICTURES = ['cards', 'rule', 'groups', 'say', 'array', 'pair'] as const
export type GroupPicture = (typeof GROUP_PICTURES)[number]

/** What an adult does with a group: shows them something, and then has them use it. */
export interface Remedy {
  picture: GroupPicture | null
  work: 'game' | 'sheets' | 'short-sheets'
}

const FOR_HABITS: Record<Cause, Remedy> = {
  rule: { picture: 'rule', work: 'sheets' },
  added: { picture: 'groups', work: 'sheets' },
  swapped: { picture: 'say', work: 'sheets' },
  step: { picture: 'array', work: 'game' },
  'other-fact': { picture: 'pair', work: 'game' },
  near: { picture: 'array', work: 'game' },
  subtracted: { picture: 'cards', work: 'sheets' },
  'gave-back': { picture: 'cards', work: 'sheets' },
  'step-along': { picture: 'cards', work: 'sheets' },
}

const FOR_OTHERS: Record<Exclude<Need['kind'], 'habit'>, Remedy> = {
  confusion: FOR_HABITS['other-fact'],
  facts: { picture: 'cards', work: 'game' },
  'timed-out': { picture: 'cards', work: 'sheets' },
  slow: { picture: null, work: 'short-sheets' },
}

/** Each does what the need's advice says. */
export function remedyFor(need: Need): Remedy {
  return need.kind === 'habit' ? FOR_HABITS[need.cause] : FOR_OTHERS[need.kind]
}
