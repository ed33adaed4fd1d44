import { factOf, operationOf, type FactKey, type Operation } from '../facts/fact'
import type { Answer } from './answer'

/** Which answers a page reads. Null lets all through, and both days are included. */
export interface AnswerFilter {
  from: string | null
  to: string | null
  table: number | null
  activity: string | null
  /** No figure mixes the two. Multiplication unless it says otherwise. */
  operation?: Operation | undefined
}

export const NO_FILTER: AnswerFilter = { from: null, to: null, table: null, activity: null }

export function isInTable(fact: FactKey, table: number | null): boolean {
  return table === null || Object.values(factOf(fact)).includes(table)
}

export function isAmongFacts(fact: FactKey, { table, operation = 'multiply' }: AnswerFilter): boolean {
  return operationOf(fact) === operation && isInTable(fact, table)
}

export function isInDays(day: string, { from, to }: AnswerFilter): boolean {
  return (from === null || day >= from) && (to === null || day <= to)
}

export function passes({ day, activity }: Pick<Answer, 'day' | 'activity'>, filter: AnswerFilter): boolean {
  return isInDays(day, filter) && (filter.activity === null || activity === filter.activity)
}
