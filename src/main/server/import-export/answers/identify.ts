import { parse as bytesOfUuid, v5 as uuidFrom, validate as isUuid } from 'uuid'
import { phrase, Problem } from '../../../../api/problem'
import { DEFAULT_FACT_SET } from '../../../../core/facts/fact-set'
import { itemAt, sumOf } from '../../../../core/lists'
import { fullName, namesakesOf } from '../../../../core/roster/names'
import { createClass, findClassNamed } from '../../school/classes'
import { FIRST_ORDER } from '../../database/edit-order'
import { enrol } from '../../school/roster'
import type { Store } from '../../database/store'
import { isErasedAnswer } from '../../school/erasure'
import { eraseStudent, everyoneIn, findStudent, isErased, studentsOf } from '../../school/students'
import type { ParsedRow } from './parse-row'

/** Part of the file format: with another namespace, a file that was imported before would be added again. */
const NAMESPACE = bytesOfUuid('6f0c1f5e-3b7a-4c58-9d42-7a1be0c4d9a3')

export function idFrom(...parts: (string | number | null)[]): string {
  return uuidFrom(Buffer.from(JSON.stringify(parts)), NAMESPACE)
}

/** A UUID stands as it is. Any other label, such as "7", is trusted only within its scope. */
export function idOf(label: string, ...scope: string[]): string {
  return isUuid(label) ? label.toLowerCase() : idFrom(label, ...scope)
}

/** Finds the student that each row names, and adds the classes and students that are new. */
export class StudentFinder {
  readonly newIds = new Set<string>()
  readonly newClassIds: string[] = []
  private readonly store: Store
  private readonly known = new Map<string, string>()
  private readonly erasedKeys = new Set<string>()
  private readonly hasErasures: boolean

  constructor(store: Store) {
    this.store = store
    this.hasErasures = store.get('SELECT 1 FROM erased_students') !== undefined
  }

  /**
   * An erased child is known by their id, or by an answer that they had. The file's other rows under that name are then
   * theirs too, unless a child of that name is on the class's list.
   */
  isOfErasedChild(row: ParsedRow, answerId: string): boolean {
    if (!this.hasErasures) return false
    if (row.ids.student && isErased(this.store, idOf(row.ids.student, row.childKey))) return true
    const key = row.childKey + row.ids.student
    if (this.erasedKeys.has(key)) return true
    if (!isErasedAnswer(this.store, answerId)) return false
    if (!this.wasHere(row)) this.erasedKeys.add(key)
    return true
  }

  /** Removes those whom the file's earlier rows added, before a later one showed who they were. Counts their answers. */
  dropErased(): number {
    const ids = [...this.erasedKeys].flatMap((key) => this.known.get(key) ?? []).filter((id) => this.newIds.delete(id))
    const answers = sumOf(ids, (id) => this.store.all('SELECT 1 FROM answers WHERE student_id = ?', id).length)
    for (const id of ids) eraseStudent(this.store, id)
    return answers
  }

  private wasHere(row: ParsedRow): boolean {
    const classId = findClassNamed(this.store, row.className)?.id
    const id = row.ids.student
      ? findStudent(this.store, idOf(row.ids.student, row.childKey))?.id
      : classId && this.findByName(row, classId)
    return id !== undefined && !this.newIds.has(id)
  }

  studentIdFor(row: ParsedRow): string {
    const key = row.childKey + row.ids.student
    const studentId = this.known.get(key) ?? this.findOrAdd(row)
    this.known.set(key, studentId)
    return studentId
  }

  private findOrAdd(row: ParsedRow): string {
    const id = row.ids.student ? idOf(row.ids.student, row.childKey) : undefined
    const known = id && findStudent(this.store, id)
    if (known) return known.id

    const classId = this.classIdFor(row)
    const existing = id ? undefined : this.findByName(row, classId)
    if (existing) return existing
    // A file has none of a child's settings, so in a merge this record must give way to the one that it came from.
    const newcomer = { ...row.name, id, avatar: row.avatar }
    const student = itemAt(enrol(this.store, classId, [newcomer], FIRST_ORDER.imported), 0)
    this.newIds.add(student.id)
    return student.id
  }

  private classIdFor({ className, line }: ParsedRow): string {
    const existing = findClassNamed(this.store, className)
    if (existing?.isSample) {
      throw new Problem('badAnswersLine', {
        line,
        detail: phrase('answersForSample', { name: className }),
      })
    }
    if (existing) return existing.id
    const classId = createClass(this.store, className, DEFAULT_FACT_SET, { firstOrder: FIRST_ORDER.imported })
    this.newClassIds.push(classId)
    return classId
  }

  /** A child who has moved to another class is still found under the old one. */
  private findByName({ name, className, line }: ParsedRow, classId: string): string | undefined {
    const present = namesakesOf(name, everyoneIn(this.store, classId))
    const matches = present.length > 0 ? present : namesakesOf(name, studentsOf(this.store, classId, 'moved'))
    if (matches.length > 1) {
      const detail = phrase('namesakesInClass', { count: matches.length, className, name: fullName(name) })
      throw new Problem('badAnswersLine', { line, detail })
    }
    return matches[0]?.id
  }
}
