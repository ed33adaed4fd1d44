import { byEase } from '../facts/difficulty'
import type { FactKey } from '../facts/fact'
import { factsIn, withTables, type FactSet } from '../facts/fact-set'
import { classFactsOf, type ClassFact } from './class-figures'
import { countedMissesIn } from './fact-summary'
import { groupsOf, type Group } from './groups'
import { isKnown, type StudentProgress } from './progress'
import { rotaOf, type Rota } from './rota'
import { TABLE_ORDER, weekFactsIn } from './weeks'

export interface PlannedFact extends Pick<ClassFact, 'fact' | 'accuracy' | 'bands'> {
  /** `missed`: it needs work. `new`: most who lack it were never asked. `unsettled`: it is not secure yet. */
  reason: 'missed' | 'timed-out' | 'new' | 'unsettled' | 'slow'
  /** The children for whom that reason holds. `bands` counts all who have the fact in their set. */
  childCount: number
}

export interface ReadyChild {
  studentId: string
  secure: number
  known: number
  outOf: number
  table: number
  /** Their set with that table in it. */
  nextSet: FactSet
}

/** Tomorrow's lesson. */
export interface Plan {
  /** Up to three of the deck's facts, to teach the whole class. Those of the week's tables come first. */
  facts: PlannedFact[]
  weekTables: number[]
  /** Every need that was found, whether or not there is an adult for it. */
  groups: Group[]
  rota: Rota
  ready: ReadyChild[]
}

const FACTS_TO_TEACH = 3
const KNOWN_ENOUGH = 0.9

export function planOf(
  rows: readonly StudentProgress[],
  deck: FactSet,
  { adults = 1, weekTables = [] }: { adults?: number; weekTables?: number[] } = {},
): Plan {
  const ofWeek = weekFactsIn(deck, weekTables)
  const facts = factsToTeach(rows, factsIn(deck))
    .sort((one, other) => Number(ofWeek.includes(other.fact)) - Number(ofWeek.includes(one.fact)))
    .slice(0, FACTS_TO_TEACH)
  const groups = groupsOf(
    rows,
    facts.map(({ fact }) => fact),
  )
  return {
    facts,
    weekTables,
    groups,
    rota: rotaOf(rows, groups, adults),
    ready: rows.flatMap((row) => readinessOf(row, deck)),
  }
}

/** The most pressing first. */
function factsToTeach(rows: readonly StudentProgress[], deck: readonly FactKey[]): PlannedFact[] {
  const inSets = rows.map((row) => ({ ...row, progress: { ...row.progress, facts: row.progress.set } }))
  return classFactsOf(inSets)
    .filter(({ fact }) => deck.includes(fact))
    .map((one) => ({
      ...one,
      missed: one.bands['needs-work'],
      timedOut: one.timedOutFor.length,
      unsettled: one.bands['needs-work'] + one.bands['getting-there'] + one.bands['not-asked'],
      slow: rows.filter(({ progress }) => progress.set.includes(one.fact) && progress.speeds[one.fact] === 'slow')
        .length,
    }))
    .filter(({ unsettled, slow }) => unsettled + slow > 0)
    .sort(
      (one, other) =>
        other.missed - one.missed ||
        (one.missed > 0 && countedMissesIn(other) - countedMissesIn(one)) ||
        other.timedOut - one.timedOut ||
        other.unsettled - one.unsettled ||
        other.slow - one.slow ||
        byEase(one.fact, other.fact),
    )
    .map(({ fact, accuracy, bands, uncounted: { notAsked }, missed, timedOut, unsettled, slow }) => {
      const reasons: [PlannedFact['reason'], number][] = [
        ['missed', missed],
        ['timed-out', timedOut],
        ['new', notAsked * 2 >= unsettled ? notAsked : 0],
        ['unsettled', unsettled],
      ]
      const [reason, childCount] = reasons.find(([, count]) => count > 0) ?? ['slow', slow]
      return { fact, accuracy, bands, reason, childCount }
    })
}

/** Nine in ten of the child's set are known, and none needs work. */
export function readinessOf({ student, progress }: StudentProgress, deck: FactSet): ReadyChild[] {
  const set = student.ownSet ?? deck
  const states = factsIn(set).map((fact) => progress.summaries[fact]?.state)
  const secure = states.filter((state) => state === 'secure').length
  const known = factsIn(set).filter((fact) => isKnown(progress, fact)).length
  if (known === 0 || known < states.length * KNOWN_ENOUGH || states.includes('needs-work')) return []
  return TABLE_ORDER.filter((table) => !set.tables.includes(table))
    .map((table) => ({ table, nextSet: withTables(set, { tables: [...set.tables, table] }) }))
    .filter(({ nextSet }) => factsIn(nextSet).length > states.length)
    .slice(0, 1)
    .map((next) => ({ studentId: student.id, secure, known, outOf: states.length, ...next }))
}
