import type { ChildRecord, LikelyMatch } from '../../../../api/backups'
import { likelyPairs, wordsOf } from '../../../../core/backups/likeness'
import { listClasses } from '../../school/classes'
import type { Store } from '../../database/store'
import { everyoneIn, getStudent, studentsOf } from '../../school/students'
import { plainNamesOf } from './class-names'
import { toldApart } from './matches'

/** Classes, and children within a class, that merges have brought twice. */
export function likelyMatchesOf(store: Store): LikelyMatch[] {
  const arrivals = new Map(
    store
      .all<{ student_id: string; merge_number: number }>('SELECT * FROM local_arrivals')
      .map((row) => [row.student_id, row.merge_number]),
  )
  const arrivalOf = ({ id }: { id: string }) => arrivals.get(id) ?? 0
  const plainNames = plainNamesOf(store)
  const [areTwoChildren, areTwoClasses] = [toldApart(store, 'students'), toldApart(store, 'classes')]
  const classes = listClasses(store)
    .filter(({ isSample, isArchived }) => !isSample && !isArchived)
    .map(({ id, name }) => ({
      id,
      name,
      key: wordsOf(plainNames.get(id) ?? name).join(''),
      size: studentsOf(store, id).length,
      // With those who have moved on, or the other PC's record would put them back.
      all: [...everyoneIn(store, id), ...studentsOf(store, id, 'moved')].sort(
        (one, other) => arrivalOf(one) - arrivalOf(other),
      ),
    }))

  // The class that was here first leads, and so gives its names. So does the record that was.
  const firstArrivalIn = ({ all }: (typeof classes)[number]) => Math.min(Number.MAX_SAFE_INTEGER, ...all.map(arrivalOf))
  classes.sort((one, other) => firstArrivalIn(one) - firstArrivalIn(other))

  const recordOf = ({ id }: { id: string }): ChildRecord => ({
    student: getStudent(store, id),
    answers: store.get<{ n: number }>('SELECT count(*) AS n FROM kept_answers WHERE student_id = ?', id)?.n ?? 0,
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
          classes: [...new Set([one, other])].map(({ id, name, size }) => ({ id, name, students: size })),
          children: pairs.map((pair) => ({ records: [recordOf(pair.one), recordOf(pair.other)], isSure: pair.isSure })),
        },
      ]
    }),
  )
}
