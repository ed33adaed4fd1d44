import { keyFor, keyOf, type FactKey } from '../facts/fact'
import type { FactSet } from '../facts/fact-set'
import { range } from '../lists'
import { reachOf, WHOLE_TABLES } from './achievements'
import { NO_FILTER } from './filter'
import { isKnown, type Progress, type StudentProgress } from './progress'
import { uncountedAmong } from './uncounted'

export const LOWEST_COUNT = 5

export interface Tally {
  outOf: number
  known: number
  secure: number
  needsWork: number
  timedOut: number
  /** Secure, but slow without a time-out. */
  slow: number
  /** With a counted answer or a time-out. */
  asked: number
  neverAsked: number
}

export const TABLE_LEVELS = ['known', 'most', 'some', 'few', 'not-asked', 'not-set'] as const
export type TableLevel = (typeof TABLE_LEVELS)[number]

/** One child on one whole table. */
export interface TableStanding extends Tally {
  table: number
  facts: FactKey[]
  level: TableLevel
}

export interface ChildTables extends StudentProgress {
  tables: TableStanding[]
  tablesKnown: number
  /** Of the child's present set. */
  facts: Tally
}

function tallyOf(progress: Progress, facts: readonly FactKey[]): Tally {
  const count = (test: (fact: FactKey) => boolean) => facts.filter(test).length
  const stateOf = (fact: FactKey) => progress.summaries[fact]?.state ?? 'not-asked'
  const isTimedOut = (fact: FactKey) => progress.timedOut.includes(fact)
  return {
    outOf: facts.length,
    known: count((fact) => isKnown(progress, fact)),
    secure: count((fact) => stateOf(fact) === 'secure'),
    needsWork: count((fact) => stateOf(fact) === 'needs-work'),
    timedOut: count(isTimedOut),
    slow: count((fact) => stateOf(fact) === 'secure' && !isKnown(progress, fact) && !isTimedOut(fact)),
    asked: count((fact) => stateOf(fact) !== 'not-asked' || isTimedOut(fact)),
    neverAsked: uncountedAmong(facts.map((fact) => progress.summaries[fact])).notAsked,
  }
}

function levelOf({ known, outOf, asked }: Tally, isSet: boolean): TableLevel {
  if (known === outOf) return 'known'
  if (!isSet) return 'not-set'
  if (asked === 0) return 'not-asked'
  if (3 * known >= 2 * outOf) return 'most'
  return 3 * known >= outOf ? 'some' : 'few'
}

/** The tables of 2 to 10, and 11 and 12 where any child has them. */
function tablesOf(sets: readonly FactSet[]): number[] {
  const last = Math.max(10, ...sets.flatMap(({ tables, upTo }) => [...tables, upTo]))
  return WHOLE_TABLES.filter((table) => table <= last)
}

/** Each child on each table. A table is known by the rule of its certificate. */
export function classTablesOf(
  rows: readonly StudentProgress[],
  deck: FactSet,
  { table: onlyTable, operation = 'multiply' } = NO_FILTER,
): { tables: number[]; children: ChildTables[] } {
  const tables = onlyTable === null ? tablesOf(rows.map(({ student }) => student.ownSet ?? deck)) : [onlyTable]
  const children = rows.map(({ student, progress }) => {
    const set = student.ownSet ?? deck
    const { from, to } = reachOf(set)
    const standings = tables.map((table) => {
      const facts = range(from, to)
        .map((b) => keyFor(operation, keyOf({ a: table, b })))
        .filter((fact) => fact !== '0d0')
      const tally = tallyOf(progress, facts)
      const isSet = set.tables.includes(table) || facts.every((fact) => progress.set.includes(fact))
      return { table, facts, ...tally, level: levelOf(tally, isSet) }
    })
    return {
      student,
      progress,
      tables: standings,
      tablesKnown: standings.filter(({ level }) => level === 'known').length,
      facts: tallyOf(progress, progress.set),
    }
  })
  return { tables, children }
}

const byFewestSecure = (one: Tally, other: Tally) => one.secure - other.secure || other.needsWork - one.needsWork
const byLowest = (one: Tally, other: Tally) => one.known - other.known || byFewestSecure(one, other)

/** A number stands for that table. */
export type TablesColumn = 'name' | 'tables' | 'facts' | number

/** The lowest first, or the highest. Either way a child who has not been asked comes last, since nothing is known. */
export function sortedBy(children: readonly ChildTables[], column: TablesColumn, isReversed = false): ChildTables[] {
  if (column === 'name') return isReversed ? children.toReversed() : [...children]
  const tallyIn = ({ tables, facts }: ChildTables) => tables.find(({ table }) => table === column) ?? facts
  const isUnasked = (child: ChildTables) => Number(tallyIn(child).asked === 0)
  const compare = (one: ChildTables, other: ChildTables) =>
    (column === 'tables' ? one.tablesKnown - other.tablesKnown : 0) || byLowest(tallyIn(one), tallyIn(other))
  return children.toSorted(
    (one, other) => isUnasked(one) - isUnasked(other) || (isReversed ? compare(other, one) : compare(one, other)),
  )
}

/**
 * Of the children who have been asked and have facts still to learn, those with the fewest secure. A child who is right
 * but slow knows none, and yet needs her less than one who is wrong.
 */
export function lowestOf(children: readonly ChildTables[]): ChildTables[] {
  const learning = children.filter(({ facts }) => facts.asked > 0 && facts.known < facts.outOf)
  return learning
    .sort((one, other) => byFewestSecure(one.facts, other.facts) || byLowest(one.facts, other.facts))
    .slice(0, LOWEST_COUNT)
}
