import type { Join } from '../../../api/safekeeping'
import { chooseAvatar } from '../../../core/roster/avatars'
import { namesakesOf } from '../../../core/roster/names'
import type { Report } from '../../background/task'
import { countAgain } from '../../storage/figures/count-again'
import { getClass, requireRealClass } from '../../storage/school/classes'
import { strikeDoubles } from '../../storage/log/doubles'
import { classIdsOf, setStatus } from '../../storage/school/roster'
import type { Store } from '../../storage/store'
import { everyoneIn, getStudent, saveStudent, studentsOf } from '../../storage/school/students'
import { numberClasses, unnumberClasses } from './class-names'
import { recordMatch, settle, survivorsIn } from './joins'

type Pair = readonly [string, string]

/** Carries out the teacher's word on some pairs. Of two that are joined, the first gives its name and settings. */
export function joinRecords(store: Store, { classes, students }: Join, report: Report): void {
  store.transaction(() => {
    unnumberClasses(store)
    for (const { ids, isSame } of classes) {
      if (isSame) joinClasses(store, ids)
      else recordMatch(store, 'classes', ids, false)
    }
    const grownIds = students.flatMap(({ ids, isSame }) => {
      if (isSame) return joinStudents(store, ids)
      recordMatch(store, 'students', ids, false)
      return []
    })
    const survivors = survivorsIn(store, 'classes')
    for (const { ids, isSame } of classes) if (isSame) tellChildrenApart(store, survivors.get(ids[0]) ?? ids[0])
    numberClasses(store)
    strikeDoubles(store)
    countAgain(store, grownIds, report)
  })
}

function joinClasses(store: Store, ids: Pair): void {
  for (const id of ids) requireRealClass(store, id)
  const { name, deck, learning, isArchived } = getClass(store, ids[0])
  const listedIds = ids.flatMap((classId) => studentsOf(store, classId).map(({ id }) => id))
  recordMatch(store, 'classes', ids, true)
  settle(store)
  // A child whom she took off one of the two lists stays on the other.
  const classId = survivorsIn(store, 'classes').get(ids[0]) ?? ids[0]
  const stillListed = studentsOf(store, classId).map(({ id }) => id)
  for (const id of listedIds) if (!stillListed.includes(id)) setStatus(store, classId, id, 'listed')
  // Not `editClass`, since a third class may still share the name.
  store.run(
    'UPDATE classes SET (name, deck_json, learning_json, is_archived, edited_ms) = (?, ?, ?, ?, ?) WHERE id IN (?, ?)',
    name,
    JSON.stringify(deck),
    JSON.stringify(learning),
    Number(isArchived),
    store.now(),
    ...ids,
  )
}

function joinStudents(store: Store, ids: Pair): string[] {
  const [kept, other] = [getStudent(store, ids[0]), getStudent(store, ids[1])]
  const classIds = [...classIdsOf(store, kept.id), ...classIdsOf(store, other.id)]
  for (const classId of classIds) requireRealClass(store, classId)
  const listedIn = classIds.filter((classId) => studentsOf(store, classId).some(({ id }) => ids.includes(id)))
  recordMatch(store, 'students', ids, true)
  const { grownIds } = settle(store)

  const { id } = getStudent(store, kept.id)
  saveStudent(store, { ...kept, id, typing: kept.typing ?? other.typing })
  // She may have taken the double off the list first, which must not take the child off it.
  for (const classId of listedIn) setStatus(store, classId, id, 'listed')
  // Nor must undoing the import that brought the double.
  store.run('DELETE FROM local_list_additions WHERE student_id = ?', id)
  return grownIds
}

/** Both PCs handed out the same pictures, and a child finds their place by its picture. */
function tellChildrenApart(store: Store, classId: string): void {
  const children = everyoneIn(store, classId)
  const avatarsOf = (some: typeof children) => some.map(({ avatar }) => avatar)
  children.forEach((child, index) => {
    if (!avatarsOf(children.slice(0, index)).includes(child.avatar)) return
    child.avatar = chooseAvatar(avatarsOf(children), avatarsOf(namesakesOf(child, children)))
    saveStudent(store, child)
  })
}
