import type { FactKey } from '../facts/fact'
import { sumOf } from '../lists'
import type { Group, Need } from './groups'
import type { StudentProgress } from './progress'

export const ADULT_COUNTS = [1, 2, 3, 4]

export interface AdultGroup extends Group {
  /** Those of `studentIds` who do not show its need, and need work on one of its facts. */
  joinerIds: string[]
}

/** Who is with an adult, and who works alone. Every child is in just one of `groups` and `aloneIds`. */
export interface Rota {
  adults: number
  /** One for each adult, as far as there are needs, the most pressing first. */
  groups: AdultGroup[]
  aloneIds: string[]
  /** The needs of those who work alone, the most pressing first. */
  waiting: Group[]
}

/** What each child adds to a group's claim on an adult. Practice alone mends slowness, but not a misunderstanding. */
const CLAIMS: Record<Need['kind'], number> = { habit: 4, confusion: 3, facts: 2, 'timed-out': 1, slow: 1 }

/** A smaller group is filled up to this. */
const WORTH_AN_ADULT = 4

export function rotaOf(rows: readonly StudentProgress[], needs: readonly Group[], adults: number): Rota {
  const rowsIn = ({ studentIds }: Group) => rows.filter(({ student }) => studentIds.includes(student.id))
  const claimOf = ({ need, studentIds }: Group) => CLAIMS[need.kind] * studentIds.length
  const workOf = (group: Group) => sumOf(rowsIn(group), (row) => needingWork(row, row.progress.set))
  const ranked = needs.toSorted((one, other) => claimOf(other) - claimOf(one) || workOf(other) - workOf(one))

  const chosen = ranked.slice(0, adults)
  const alone = new Set(rows.filter(({ student }) => !chosen.some(({ studentIds }) => studentIds.includes(student.id))))
  const groups = chosen.map((group) => {
    const joiners = [...alone]
      .filter((row) => needingWork(row, group.facts) > 0 && group.deck.every((fact) => row.progress.set.includes(fact)))
      .sort((one, other) => needingWork(other, group.deck) - needingWork(one, group.deck))
      .slice(0, Math.max(0, WORTH_AN_ADULT - group.studentIds.length))
    for (const row of joiners) alone.delete(row)
    const joinerIds = joiners.map(({ student }) => student.id)
    return { ...group, studentIds: [...group.studentIds, ...joinerIds], joinerIds }
  })

  const aloneIds = [...alone].map(({ student }) => student.id)
  const waiting = ranked
    .slice(adults)
    .map((group) => ({ ...group, studentIds: group.studentIds.filter((id) => aloneIds.includes(id)) }))
    .filter(({ studentIds }) => studentIds.length > 0)
  return { adults, groups, aloneIds, waiting }
}

function needingWork({ progress }: StudentProgress, facts: readonly FactKey[]): number {
  return facts.filter((fact) => progress.summaries[fact]?.state === 'needs-work').length
}
