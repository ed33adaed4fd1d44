import { factOf, isInTables, type FactKey } from '../../core/facts/fact'
import { range } from '../../core/lists'

/** The rows and columns of a times-table square: from 2 to 10, and wider where the facts need it. */
export function gridFactorsOf(facts: readonly FactKey[]): number[] {
  const used = facts
    .map(factOf)
    .filter(isInTables)
    .flatMap(({ a, b }) => [a, b])
  return range(Math.min(2, ...used), Math.max(10, ...used))
}
