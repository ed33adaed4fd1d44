import { byEase } from '../facts/difficulty'
import type { FactKey } from '../facts/fact'
import { factsIn, withTables, type FactSet } from '../facts/fact-set'
import { classFactsOf, type ClassFact } from './class-figures'
import { missesIn } from './fact-summary'
import { groupsOf, type Group } from './groups'
import type { StudentProgress } from './progress'

export interface PlannedFact extends Pick<ClassFact, 'fact' | 'accuracy' | 'bands'> {
  /** `missed`: it needs work for someone. `new`: most were never asked it. `unsettled`: it needs another day. */
  reason: 'missed' | 'new' | 'unsettled'
}

export interface ReadyChild {
  studentId: string
  secure: number
  outOf: number
  table: number
  /** Their set with that table in it. */
  nextSet: FactSet
}

/** Tomorrow's lesson. */
export interface Plan {
  /** Up to three of the deck's facts, to teach the whole class. */
  facts: PlannedFact[]
  groups: Group[]
  ready: ReadyChild[]
}

const FACTS_TO_TEACH = 3
const SECURE_ENOUGH = 0.9

/** The order in which England's curriculum brings the tables in. */
const TABLE_ORDER = [2, 5, 10, 3, 4, 8, 6, 7, 9, 11, 12]

export function planOf(rows: readonly StudentProgress[], deck: FactSet): Plan {
  const facts = factsToTeach(rows, factsIn(deck))
  return {
    facts,
    groups: groupsOf(
      rows,
      facts.map(({ fact }) => fact),
    ),
    ready: rows.flatMap((row) => readinessOf(row, deck)),
  }
}

function factsToTeach(rows: readonly StudentProgress[], deck: readonly FactKey[]): PlannedFact[] {
  const open = ({ bands }: ClassFact) => bands['needs-work'] + bands['getting-there'] + bands['not-asked']
  return classFactsOf(rows)
    .filter((fact) => deck.includes(fact.fact) && open(fact) > 0)
    .sort(
      (one, other) =>
        other.bands['needs-work'] - one.bands['needs-work'] ||
        (one.bands['needs-work'] > 0 && missesIn(other.accuracy) - missesIn(one.accuracy)) ||
        open(other) - open(one) ||
        byEase(one.fact, other.fact),
    )
    .slice(0, FACTS_TO_TEACH)
    .map(({ fact, accuracy, bands }) => {
      const otherwise = bands['not-asked'] >= bands['getting-there'] ? 'new' : 'unsettled'
      return { fact, accuracy, bands, reason: bands['needs-work'] > 0 ? 'missed' : otherwise }
    })
}

/** Nine in ten of the child's set are secure, and none needs work. */
function readinessOf({ student, progress }: StudentProgress, deck: FactSet): ReadyChild[] {
  const set = student.ownSet ?? deck
  const states = factsIn(set).map((fact) => progress.summaries[fact]?.state)
  const secure = states.filter((state) => state === 'secure').length
  if (secure === 0 || secure < states.length * SECURE_ENOUGH || states.includes('needs-work')) return []
  return TABLE_ORDER.filter((table) => !set.tables.includes(table))
    .map((table) => ({ table, nextSet: withTables(set, { tables: [...set.tables, table] }) }))
    .filter(({ nextSet }) => factsIn(nextSet).length > states.length)
    .slice(0, 1)
    .map((next) => ({ studentId: student.id, secure, outOf: states.length, ...next }))
}
