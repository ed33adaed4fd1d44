import type { ChildRecord, LikelyMatch } from '../../../api/safekeeping'
import { likelyPairs, wordsOf } from '../../../core/safekeeping/likeness'
import { listClasses } from '../../storage/school/classes'
import type { Store } from '../../storage/store'
import { everyoneIn, getStudent } from '../../storage/school/students'
import { plainNamesOf } from './class-names'
import { matchesOf, survivorsIn, type RecordKind } from './joins'

/** Classes, and children within a class, that merges have brought twice. */
export function likelyMatchesOf(store: Store): LikelyMatch[] {
  const arrivals = new Map(
    store
      .all<{ student_id: string; merge_number: number }>('SELECT * FROM local_arrivals')
      .map((row) => [row.student_id, row.merge_number]),
  )
  const plainNames = plainNamesOf(store)
  const [areTwoChildren, areTwoClasses] = [toldApart(store, 'students'), toldApart(store, 'classes')]
  const classes = listClasses(store)
    .filter(({ isSample, isArchived }) => !isSample && !isArchived)
    .map(({ id, name }) => ({
      id,
      name,
      key: wordsOf(plainNames.get(id) ?? name).join(''),
      all: everyoneIn(store, id),
    }))

  // The class that was here first leads, and so gives its names.
  const arrivalOf = ({ all }: (typeof classes)[number]) =>
    Math.min(Number.MAX_SAFE_INTEGER, ...all.map(({ id }) => arrivals.get(id) ?? 0))
  classes.sort((one, other) => arrivalOf(one) - arrivalOf(other))

  const recordOf = ({ id }: { id: string }): ChildRecord => ({
    student: getStudent(store, id),
    answers: store.get<{ n: number }>('SELECT count(*) AS n FROM all_answers WHERE student_id = ?', id)?.n ?? 0,
  })

  return classes.flatMap((one, index) =>
    classes.slice(index).flatMap((other): LikelyMatch[] => {
      if (areTwoClasses(one.id, other.id)) return []
      const candidates = one.all
        .flatMap((child, at) => other.all.slice(one === other ? at + 1 : 0).map((peer) => [child, peer] as const))
        .filter(([child, peer]) => arrivals.get(child.id) !== arrivals.get(peer.id))
        .filter(([child, peer]) => !areTwoChildren(child.id, peer.id))
      const pairs = likelyPairs(candidates)
      const sharesMost = pairs.length >= Math.max(2, Math.min(one.all.length, other.all.length) / 2)
      const isLikely = one === other ? pairs.length > 0 : sharesMost || (one.key !== '' && one.key === other.key)
      if (!isLikely) return []
      return [
        {
          classes: [...new Set([one, other])].map(({ id, name, all }) => ({ id, name, students: all.length })),
          children: pairs.map((pair) => ({ records: [recordOf(pair.one), recordOf(pair.other)], isSure: pair.isSure })),
        },
      ]
    }),
  )
}

function toldApart(store: Store, kind: RecordKind): (one: string, other: string) => boolean {
  const survivors = survivorsIn(store, kind)
  const keyOf = (ids: string[]) => String(ids.map((id) => survivors.get(id) ?? id).sort())
  const keys = new Set(matchesOf(store, kind, false).map(keyOf))
  return (one, other) => keys.has(keyOf([one, other]))
}
