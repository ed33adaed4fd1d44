import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { Problem } from '../../../api/problem'
import type { SchoolClass } from '../../../api/records'
import type { FactSet } from '../../../core/facts/fact-set'
import { DEFAULT_LEARNING } from '../../../core/learning/settings'
import { compareNames, matchKey } from '../../../core/roster/names'
import { nextOrder } from '../database/clock'
import { editRow, FIRST_ORDER } from '../database/edit-order'
import type { Store } from '../database/store'

export type ClassDetails = Omit<SchoolClass, 'students' | 'removedStudents'>

interface ClassRow {
  id: string
  name: string
  deck_json: string
  learning_json: string
  is_archived: number
  is_sample: number
}

function fromRow(row: ClassRow): ClassDetails {
  return {
    id: row.id,
    name: row.name,
    deck: JSON.parse(row.deck_json),
    learning: { ...DEFAULT_LEARNING, ...JSON.parse(row.learning_json) },
    isArchived: row.is_archived === 1,
    isSample: row.is_sample === 1,
  }
}

/** In name order, with the sample class last. */
export function listClasses(store: Store): ClassDetails[] {
  return store
    .all<ClassRow>('SELECT * FROM classes')
    .map(fromRow)
    .sort((one, other) => Number(one.isSample) - Number(other.isSample) || compareNames(one.name, other.name))
}

export function getClass(store: Store, classId: string): ClassDetails {
  const row = store.get<ClassRow>('SELECT * FROM classes WHERE id = ?', classId)
  if (!row) throw new Problem('noSuchClass')
  return fromRow(row)
}

/** Removing the sample class erases its children, so no real child may ever be among them. */
export function requireRealClass(store: Store, classId: string): void {
  if (getClass(store, classId).isSample) throw new Problem('sampleIsSeparate')
}

export function findClassNamed(store: Store, name: string): ClassDetails | undefined {
  return listClasses(store).find((other) => matchKey(other.name) === matchKey(name))
}

/** Commands and files name a class, so no two may share a name. */
function requireFreeName(store: Store, name: string, classId: string): void {
  const other = findClassNamed(store, name)
  if (other && other.id !== classId) {
    throw new Problem(other.isArchived ? 'classNameArchived' : 'classNameTaken', { name: other.name })
  }
}

export function createClass(
  store: Store,
  name: string,
  deck: FactSet,
  { isSample = false, firstOrder = FIRST_ORDER.typed }: { isSample?: boolean; firstOrder?: number } = {},
): string {
  const id = randomUUID()
  store.transaction(() => {
    requireFreeName(store, name, id)
    store.run(
      `INSERT INTO classes (id, name, original_name, deck_json, learning_json, is_sample, created_ms, edited_ms)
       VALUES (:id, :name, :name, :deck, :learning, :isSample, :createdMs, :firstOrder)`,
      {
        id,
        name,
        deck: JSON.stringify(deck),
        learning: JSON.stringify(DEFAULT_LEARNING),
        isSample: Number(isSample),
        createdMs: nextOrder(store),
        firstOrder,
      },
    )
  })
  return id
}

export function editClass(
  store: Store,
  classId: string,
  changes: Partial<Pick<ClassDetails, 'name' | 'deck' | 'learning' | 'isArchived'>>,
): void {
  store.transaction(() => {
    const before = getClass(store, classId)
    const {
      name = before.name,
      deck = before.deck,
      learning = before.learning,
      isArchived = before.isArchived,
    } = changes
    requireFreeName(store, name, classId)
    if (name !== before.name) store.run('DELETE FROM local_plain_names WHERE class_id = ?', classId)
    // A setting that is newer than the class is not stored, and leaving it at its default is no edit.
    const switched = Object.entries(learning).filter(([key, value]) => value !== Reflect.get(before.learning, key))
    editRow(
      store,
      'classes',
      { id: classId },
      {
        name,
        ...(!isDeepStrictEqual(deck, before.deck) && { deck_json: JSON.stringify(deck) }),
        learning_json: JSON.stringify(Object.fromEntries(switched)),
        is_archived: Number(isArchived),
      },
    )
  })
}
