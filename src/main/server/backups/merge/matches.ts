import { foldsOf, survivorsOf, type Fold, type Pair, type Verdict } from '../../../../core/backups/survivors'
import { nextOrder } from '../../database/clock'
import type { Store } from '../../database/store'

export type RecordKind = 'students' | 'classes'

interface VerdictRow extends Omit<Verdict, 'ids' | 'isUndone'> {
  one: string
  other: string
  isUndone: number
}

/** Nothing that she says can part twins, since an answer has only one owner. */
const TWINS = `
  SELECT one_id AS one, other_id AS other, iif(other.created_ms < one.created_ms, other_id, one_id) AS keptId,
         0 AS isUndone, 0 AS orderMs
  FROM twins JOIN students AS one ON one.id = one_id JOIN students AS other ON other.id = other_id
  ORDER BY min(one.created_ms, other.created_ms), keptId, one_id, other_id`

/** A join lapses once either record is erased, so that the erasure reaches no further. */
const MATCHES = `
  SELECT one_id AS one, other_id AS other, kept_id AS keptId, is_undone AS isUndone, edited_ms AS orderMs FROM matches
  WHERE kind = ? AND is_same AND NOT EXISTS (SELECT 1 FROM erased_students WHERE id IN (one_id, other_id))
  ORDER BY edited_ms, one_id, other_id`

/** Her word on a pair, in place of any earlier one. Of two that are the same, the first is kept. */
export function recordVerdict(store: Store, kind: RecordKind, ids: Pair, isSame: boolean): void {
  store.run(
    `REPLACE INTO matches VALUES (?, ?, ?, 1, ?, ?, ?, '{}')`,
    kind,
    ...ids.toSorted(),
    ids[0],
    Number(!isSame),
    nextOrder(store),
  )
}

export function foldsIn(store: Store, kind: RecordKind): Fold[] {
  const verdictOf = ({ one, other, isUndone, ...rest }: VerdictRow): Verdict => ({
    ...rest,
    ids: [one, other],
    isUndone: isUndone === 1,
  })
  const twins = kind === 'students' ? store.all<VerdictRow>(TWINS).map(verdictOf) : []
  const twinKeys = new Set(twins.map(({ ids }) => String(ids)))
  const hers = store.all<VerdictRow>(MATCHES, kind).map(verdictOf)
  const partsTwins = ({ ids }: Verdict) => twinKeys.has(String(ids))
  return foldsOf([...twins, ...hers.filter((verdict) => !partsTwins(verdict))])
}

export const survivorsIn = (store: Store, kind: RecordKind) => survivorsOf(foldsIn(store, kind))

/** Gives a function that says whether she has called two records different. */
export function toldApart(store: Store, kind: RecordKind): (one: string, other: string) => boolean {
  const survivors = survivorsIn(store, kind)
  const keyOf = (ids: string[]) => String(ids.map((id) => survivors.get(id) ?? id).sort())
  const rows = store.all<{ one_id: string; other_id: string }>(
    'SELECT one_id, other_id FROM matches WHERE kind = ? AND (is_undone OR NOT is_same)',
    kind,
  )
  const keys = new Set(rows.map(({ one_id, other_id }) => keyOf([one_id, other_id])))
  return (one, other) => keys.has(keyOf([one, other]))
}
