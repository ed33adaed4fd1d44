import type { Store } from '../database/store'

export const IN_SAMPLE = 'SELECT student_id FROM enrolments JOIN classes ON class_id = classes.id WHERE is_sample'

/** Whether an answer came from a file that named no PC. The source that it is then given is a UUID of version 5. */
export const IS_IMPORTED = `substr(pc_id, 15, 1) = '5'`

export const isImportedFrom = (pcId: string) => pcId[14] === '5'

/** These work on a database of any version. */
export const REMOVE_ERASED = `
  DELETE FROM games WHERE EXISTS (
    SELECT 1 FROM students JOIN erased_students USING (id) WHERE instr(players_json, students.id)
  );
  DELETE FROM students WHERE id IN (SELECT id FROM erased_students)`

const NOTE_ANSWERS = `
  INSERT OR IGNORE INTO erased_answers SELECT id, ${IS_IMPORTED} FROM answers
  WHERE student_id IN (SELECT id FROM erased_students) AND student_id NOT IN (${IN_SAMPLE})`

/** A record that was given an erased child's answers by a file is that child's. */
const NOTE_TWINS = `
  INSERT OR IGNORE INTO erased_students
  SELECT other_id FROM twins WHERE one_id IN (SELECT id FROM erased_students)
  UNION SELECT one_id FROM twins WHERE other_id IN (SELECT id FROM erased_students)
  UNION SELECT student_id FROM erased_answers CROSS JOIN answers USING (id) WHERE is_imported OR ${IS_IMPORTED}`

/** Removes every student who is among the erased, or is the twin of one. Call it inside a transaction. */
export function removeErased(store: Store): void {
  do store.run(NOTE_ANSWERS)
  while (store.run(NOTE_TWINS) > 0)
  store.run(
    `INSERT OR IGNORE INTO local_fresh_erasures SELECT id FROM students JOIN erased_students USING (id)
     WHERE id NOT IN (${IN_SAMPLE})`,
  )
  store.db.exec(REMOVE_ERASED)
}

export interface Erasures {
  studentIds: string[]
  answers: [id: string, isImported: number][]
}

export function erasuresOf(store: Store): Erasures {
  return {
    studentIds: store.all<{ id: string }>('SELECT id FROM erased_students').map(({ id }) => id),
    answers: store
      .all<{ id: string; is_imported: number }>('SELECT * FROM erased_answers')
      .map(({ id, is_imported }) => [id, is_imported]),
  }
}

/** Gives how many were news. `removeErased` then carries them out. */
export function noteErasures(store: Store, { studentIds, answers }: Erasures): number {
  return (
    store.run('INSERT OR IGNORE INTO erased_students SELECT value FROM json_each(?)', JSON.stringify(studentIds)) +
    store.run(
      `INSERT INTO erased_answers SELECT value ->> 0, value ->> 1 FROM json_each(?) WHERE true
       ON CONFLICT DO UPDATE SET is_imported = 1 WHERE excluded.is_imported > is_imported`,
      JSON.stringify(answers),
    )
  )
}

export function isErasedAnswer(store: Store, id: string): boolean {
  return store.get('SELECT 1 FROM erased_answers WHERE id = ?', id) !== undefined
}
