import type { FactKey } from '../facts/fact'
import { sharedFacts } from '../facts/fact-set'
import { itemAt, sumOf } from '../lists'

/** The children at one screen, who can only sit at one table. */
export interface Party {
  studentIds: string[]
  /** Those that are in all of their sets. */
  facts: FactKey[]
  /** How much they need those facts, from 0 to 1. */
  need: number
}

/** How far a table of so many children is from the threes and fours that are wanted. No table is larger. */
const COST_OF_SIZE = [Infinity, 12, 3, 0, 0, 2, 5]
const COST_OF_ONE_SCREEN = 1
const COST_OF_NO_GAME = 100

function costOf(table: readonly Party[], fewestFacts: number): number {
  const size = sumOf(table, ({ studentIds }) => studentIds.length)
  const hasNoGame = sharedFacts(table.map(({ facts }) => facts)).length < fewestFacts
  return (
    (COST_OF_SIZE[size] ?? Infinity) +
    (table.length === 1 ? COST_OF_ONE_SCREEN : 0) +
    (hasNoGame ? size * COST_OF_NO_GAME : 0)
  )
}

/** Lines the parties up by their sets and then their need, and cuts the line where that makes the best tables. */
export function planTables(parties: readonly Party[], fewestFacts: number): Party[][] {
  const line = parties.toSorted(
    (one, other) =>
      one.facts.length - other.facts.length ||
      one.facts.join().localeCompare(other.facts.join()) ||
      other.need - one.need,
  )
  const best = [{ cost: 0, tables: [] as Party[][] }]
  for (let end = 1; end <= line.length; end += 1) {
    const ways = []
    for (let start = Math.max(0, end - COST_OF_SIZE.length); start < end; start += 1) {
      const [before, table] = [itemAt(best, start), line.slice(start, end)]
      ways.push({ cost: before.cost + costOf(table, fewestFacts), tables: [...before.tables, table] })
    }
    best.push(ways.reduce((cheapest, way) => (way.cost < cheapest.cost ? way : cheapest)))
  }
  return itemAt(best, line.length).tables
}
