import { factOf, type Fact, type FactKey } from '../facts/fact'
import { shuffled, type Random } from '../random'

/** The next card of a guided path. One that is not `shown` first is asked from memory. */
export interface PathCard {
  fact: Fact
  isShownFirst: boolean
}

const CARDS_BETWEEN_LOOKS_BACK = 3

/** A table's facts in the set, with the table first, counting up. */
export function factsOfTable(table: number, set: readonly FactKey[]): Fact[] {
  return set
    .map(factOf)
    .filter(({ a, b, isDivision }) => !isDivision && (a === table || b === table))
    .map(({ a, b }) => ({ a: table, b: a === table ? b : a }))
    .sort((one, other) => one.b - other.b)
}

/** The tables that the teacher chose, and any other that a single fact of the set needs. */
export function tablesOf(chosen: readonly number[], set: readonly FactKey[]): number[] {
  const tables = chosen.filter((table) => factsOfTable(table, set).length > 0)
  for (const { a, b } of set.map(factOf)) {
    if (!tables.includes(a) && !tables.includes(b)) tables.push(b)
  }
  return tables.sort((a, b) => a - b)
}

/** Each fact is seen, covered and answered. After every few, those are asked again in another order. */
export function pathThrough(facts: readonly Fact[], random: Random): PathCard[] {
  const path: PathCard[] = []
  for (let start = 0; start < facts.length; start += CARDS_BETWEEN_LOOKS_BACK) {
    const few = facts.slice(start, start + CARDS_BETWEEN_LOOKS_BACK)
    // The one just answered goes last, so that it is not asked twice running.
    const lookBack = few.length > 1 ? [...shuffled(few.slice(0, -1), random), ...few.slice(-1)] : []
    path.push(
      ...few.map((fact) => ({ fact, isShownFirst: true })),
      ...lookBack.map((fact) => ({ fact, isShownFirst: false })),
    )
  }
  return path
}
