import { matchKey, namesakesOf, type Name } from '../../../core/roster/names'
import { classIdsOf } from '../../storage/school/roster'
import type { Store } from '../../storage/store'
import { plainNamesOf } from './class-names'
import { recordMatch } from './joins'

/**
 * One answers file, imported on two PCs, gives the same answers to two records of each child, in two records of each
 * class. An answer can have only one owner, so these are joined without asking.
 */
export function matchSameImports(store: Store, other: Store): void {
  const studentsIn = (one: Store) => one.all<Name & { id: string }>('SELECT id, given, family FROM students')
  const ours = studentsIn(store)
  const ourIds = new Set(ours.map(({ id }) => id))
  const [ourNames, theirNames] = [plainNamesOf(store), plainNamesOf(other)]

  for (const theirs of studentsIn(other).filter(({ id }) => !ourIds.has(id))) {
    for (const { id } of namesakesOf(theirs, ours).filter(({ id }) => shareAnAnswer(store, id, other, theirs.id))) {
      recordMatch(store, 'students', [id, theirs.id], true)
      for (const ourClass of classIdsOf(store, id)) {
        const isNamesake = (theirClass: string) =>
          !ourNames.has(theirClass) &&
          matchKey(theirNames.get(theirClass) ?? '') === matchKey(ourNames.get(ourClass) ?? '')
        for (const theirClass of classIdsOf(other, theirs.id).filter(isNamesake)) {
          recordMatch(store, 'classes', [ourClass, theirClass], true)
        }
      }
    }
  }
}

function shareAnAnswer(store: Store, ourId: string, other: Store, theirId: string): boolean {
  return other
    .all<{ id: string }>('SELECT id FROM answers WHERE student_id = ?', theirId)
    .some(({ id }) => store.get('SELECT 1 FROM answers WHERE id = ? AND student_id = ?', id, ourId))
}
