import { factOf, type FactKey } from '../facts/fact'
import type { Answer } from './answer'

/** Which answers a page reads. Null lets all through, and both days are included. */
export interface AnswerFilter {
  from: string | null
  to: string | null
  table: number | null
  activity: string | null
}

export const NO_FILTER: AnswerFilter = { from: null, to: null, table: null, activity: null }

export function isInTable(fact: FactKey, table: number | null): boolean {
  return table === null || Object.values(factOf(fact)).includes(table)
}

export function passes(answer: Pick<Answer, 'day' | 'activity'>, { from, to, activity }: AnswerFilter): boolean {
  return (
    (from === null || answer.day >= from) &&
    (to === null || answer.day <= to) &&
    (activity === null || answer.activity === activity)
  )
}
