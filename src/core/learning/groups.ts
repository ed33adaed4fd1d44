import { factMistakenFor, type Cause } from '../facts/cause'
import { byEase } from '../facts/difficulty'
import { factOf, type FactKey } from '../facts/fact'
import { range, sumOf } from '../lists'
import { MAX_PLAYERS } from '../games/players'
import { classCausesOf, classFactsOf, type ClassFact } from './class-figures'
import { isKnown, type StudentProgress } from './progress'

export type Need =
  | { kind: 'habit'; cause: Cause }
  | { kind: 'confusion'; fact: FactKey; given: number; other: FactKey }
  | { kind: 'slow' }
  | { kind: 'facts' }
  | { kind: 'timed-out' }

/** Up to six children with one need. */
export interface Group {
  need: Need
  studentIds: string[]
  /** The few facts that show the need. */
  facts: FactKey[]
  /** Those, and enough others of theirs for a game or a sheet. */
  deck: FactKey[]
  /** Where they give another fact's result: a fact, and the one that it was taken for. */
  pairs: [FactKey, FactKey][]
}

const FACTS_NAMED = 3
const DECK_SIZE = 12
const LEAST_SHARED = 6
const MOST_FACT_GROUPS = 4

/**
 * Each child is in one group at most: by a habit first, then a confusion, slowness, shared facts, and time-outs. A habit
 * or a confusion whose facts are all secure again makes no group. A group gets only facts that are in every member's
 * present set. `taught` are the facts that the whole class will get.
 */
export function groupsOf(rows: readonly StudentProgress[], taught: readonly FactKey[]): Group[] {
  const free = new Map(rows.map((row) => [row.student.id, row]))
  const groups: Group[] = []
  function isOpen(studentId: string, fact: FactKey) {
    const progress = free.get(studentId)?.progress
    return progress?.set.includes(fact) && progress.summaries[fact]?.state !== 'secure'
  }

  /** `factsOf` gives the facts on which a child shows the need. With none, the child stays out. */
  function gather<Child extends Pick<StudentProgress, 'student'>>(
    need: Need,
    children: readonly Child[],
    factsOf: (child: Child) => FactKey[],
  ) {
    const members = children.flatMap((child) => {
      const row = free.get(child.student.id)
      const facts = factsOf(child).filter((fact) => row?.progress.set.includes(fact))
      return row && facts.length > 0 ? { row, facts } : []
    })
    for (const table of tablesOf(members).flatMap(partedBySet)) {
      const shown = shownBy(table)
      const seated = table.map(({ row }) => row)
      const studentIds = seated.map(({ student }) => student.id)
      const facts = shown.slice(0, FACTS_NAMED)
      groups.push({ need, studentIds, facts, deck: deckFor(need, seated, shown), pairs: pairsOf(need, seated, facts) })
      for (const id of studentIds) free.delete(id)
    }
  }

  const { habits, confusions, slow } = classCausesOf(rows)
  for (const { cause, children } of habits) {
    gather({ kind: 'habit', cause }, children, ({ student, examples }) =>
      examples.map(({ fact }) => fact).filter((fact) => isOpen(student.id, fact)),
    )
  }
  for (const { children, ...pair } of confusions) {
    gather({ kind: 'confusion', ...pair }, children, ({ student }) =>
      isOpen(student.id, pair.fact) ? [pair.fact, pair.other] : [],
    )
  }
  gather({ kind: 'slow' }, slow, ({ facts }) => facts.toSorted((one, other) => byEase(other, one)))

  const needsOf = ({ progress }: StudentProgress) =>
    progress.toWorkOn.filter((fact) => progress.summaries[fact]?.state === 'needs-work' && !taught.includes(fact))
  for (let count = 0; count < MOST_FACT_GROUPS; count += 1) {
    const [shared] = commonestOf([...free.values()].flatMap(needsOf))
    const sharing = [...free.values()].filter((row) => shared && needsOf(row).includes(shared))
    if (sharing.length < 2) break
    const sharedBy = (fact: FactKey, some: StudentProgress[]) =>
      some.filter((row) => needsOf(row).includes(fact)).length
    const likeness = (row: StudentProgress) => sumOf(needsOf(row), (fact) => sharedBy(fact, sharing))
    const likest = sharing.toSorted((one, other) => likeness(other) - likeness(one)).slice(0, MAX_PLAYERS)
    const table = sharing.filter((row) => likest.includes(row))
    gather({ kind: 'facts' }, table, (row) => needsOf(row).filter((fact) => sharedBy(fact, table) >= 2))
  }
  gather({ kind: 'timed-out' }, rows, ({ progress }) => progress.timedOut)
  return groups
}

interface Member {
  row: StudentProgress
  /** Those on which the child shows the need. */
  facts: FactKey[]
}

const isInEverySet = (rows: readonly StudentProgress[], fact: FactKey) =>
  rows.every(({ progress }) => progress.set.includes(fact))

function shownBy(table: readonly Member[]): FactKey[] {
  const rows = table.map(({ row }) => row)
  return commonestOf(table.flatMap(({ facts }) => [...new Set(facts)])).filter((fact) => isInEverySet(rows, fact))
}

/** Children whose sets have too little in common for one game sit apart. */
function partedBySet(table: Member[]): Member[][] {
  const rows = table.map(({ row }) => row)
  const shared = rows[0]?.progress.set.filter((fact) => isInEverySet(rows, fact)) ?? []
  if (shared.length >= LEAST_SHARED && table.every(({ facts }) => facts.some((fact) => shared.includes(fact))))
    return [table]
  return [...Map.groupBy(table, ({ row }) => row.progress.set.join()).values()]
}

function pairsOf(need: Need, members: readonly StudentProgress[], facts: readonly FactKey[]): Group['pairs'] {
  if (need.kind === 'confusion') return [[need.fact, need.other]]
  if (need.kind !== 'habit' || need.cause !== 'other-fact') return []
  const examples = members.flatMap(({ progress }) =>
    progress.habits.flatMap((habit) => (habit.cause === need.cause ? habit.examples : [])),
  )
  return facts.flatMap((fact): Group['pairs'] => {
    const [other] = commonestOf(
      examples
        .flatMap((one) => (one.fact === fact && factMistakenFor(factOf(fact), one.given)) || [])
        .filter((one) => isInEverySet(members, one)),
    )
    return other ? [[fact, other]] : []
  })
}

/**
 * The need's facts first. The rest are in every member's set, with those that fewest of them know first. Speed is
 * built on facts that are already right, so a slow group gets those that most of them have secure.
 */
function deckFor(need: Need, members: readonly StudentProgress[], shown: readonly FactKey[]): FactKey[] {
  const everyones = classFactsOf(members).filter(({ fact }) => isInEverySet(members, fact))
  const knownBy = (fact: FactKey) => members.filter(({ progress }) => isKnown(progress, fact)).length
  const rankOf = ({ fact, bands }: ClassFact) => (need.kind === 'slow' ? -bands.secure : knownBy(fact))
  const others = everyones
    .sort((one, other) => rankOf(one) - rankOf(other) || byEase(one.fact, other.fact))
    .map(({ fact }) => fact)
  return [...new Set([...shown.slice(0, DECK_SIZE / 2), ...others])].slice(0, DECK_SIZE)
}

/** Each once, the most often named first. */
function commonestOf(facts: readonly FactKey[]): FactKey[] {
  return [...Map.groupBy(facts, (fact) => fact)]
    .sort((one, other) => other[1].length - one[1].length)
    .map(([fact]) => fact)
}

/** As few tables as seat them all, of even sizes. */
function tablesOf(members: readonly Member[]): Member[][] {
  const count = Math.ceil(members.length / MAX_PLAYERS)
  return range(0, count - 1).map((table) => members.filter((_, index) => index % count === table))
}
