import { plainNamesOf } from '../../backups/merge/class-names'
import { ownersIn } from '../../backups/merge/joins'
import type { Store } from '../../database/store'
import { listClasses } from '../../school/classes'
import { classIdsOf } from '../../school/roster'
import { getStudent } from '../../school/students'

/** What the rules make of the records and the dates. The server's view joins the log to this, and so needs no rules. */
export interface Shown {
  children: Record<'record_id' | 'student_id' | 'class' | 'given' | 'family' | 'avatar', string>[]
  dates: { spell_id: string; shift_ms: number; day: string }[]
}

export function readShown(store: Store): Shown {
  const classNames = plainNamesOf(store)
  for (const { id, isSample } of listClasses(store)) if (isSample) classNames.delete(id)
  const children = [...ownersIn(store)].flatMap(([recordId, ownerId]) => {
    const className = classNames.get(classIdsOf(store, ownerId)[0] ?? '')
    if (className === undefined) return []
    const { given, family, avatar } = getStudent(store, ownerId)
    return { record_id: recordId, student_id: ownerId, class: className, given, family, avatar }
  })
  return { children, dates: store.all('SELECT spell_id, shift_ms, day FROM local_spell_dates WHERE shift_ms != 0') }
}
