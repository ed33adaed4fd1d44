import { v5 as uuidFrom } from 'uuid'
import type { FactKey } from '../../../core/facts/fact'
import { addToLesson, lessonOfAnswer } from '../log/lesson-ids'
import type { Store } from '../database/store'
import { hadHelp } from './evidence'
import type { Log } from './works'

type Row = Record<string, string | number | null> & { id: string; student_id: string; origin_id: string | null }

/**
 * Gives the id of a row's counterpart under another child, and writes it if it is not there. `set` is that child's facts,
 * which only a game, a check or a probe goes by. A copy's id follows from what it holds, so that two PCs make the same one.
 */
export function copyFor(store: Store, log: Log, id: string, studentId: string, set?: readonly FactKey[]): string {
  const rowOf = (rowId: string | null) => store.get<Row>(`SELECT * FROM ${log} WHERE id = ?`, rowId)
  const row = rowOf(id) as Row
  // From the first row, so that help which one wrong child had is not handed on to the next.
  const source = rowOf(row.origin_id) ?? row
  const originId = row.origin_id ?? id
  const there = counterpartOf(store, log, { originId, studentId, workId: row.work_id ?? originId })
  if (there) return there

  const { fact, ...stored } = source
  const changes = log === 'answers' ? forChild(store, source, studentId, set) : {}
  const copyId = uuidFrom([originId, changes.assisted, changes.in_set].join(), studentId)
  const copy = { ...stored, ...changes, id: copyId, student_id: studentId, origin_id: originId }
  const columns = Object.keys(copy)
  store.run(`INSERT OR IGNORE INTO ${log} (${columns}) VALUES (${columns.map((name) => `:${name}`)})`, copy)
  if (fact) addToLesson(store, lessonOfAnswer(store, id), [copyId])
  return copyId
}

function counterpartOf(store: Store, log: Log, row: Record<'originId' | 'studentId' | 'workId', string | number>) {
  return store.get<{ id: string }>(
    `SELECT id FROM ${log} WHERE (id = :originId OR ${log === 'answers' ? 'work_id' : 'origin_id'} = :workId)
       AND coalesce(origin_id, id) = :originId AND +student_id = :studentId ORDER BY id != :originId, id`,
    row,
  )?.id
}

function forChild(store: Store, answer: Row, studentId: string, set?: readonly FactKey[]): Partial<Row> {
  const { fact, day, timeMs } = store.get(
    'SELECT fact, day, time_ms AS timeMs FROM all_answers WHERE id = ?',
    answer.id,
  ) as {
    fact: FactKey
    day: string
    timeMs: number
  }
  const sitting = store.get<{ id: string }>('SELECT id FROM sittings WHERE id = ?', answer.sitting_id ?? null)
  const goesBySet = answer.game_id !== null || answer.activity === 'check' || answer.activity === 'probe'
  return {
    work_id: answer.work_id ?? answer.id,
    sitting_id: sitting ? copyFor(store, 'sittings', sitting.id, studentId) : (answer.sitting_id ?? null),
    assisted: Number(answer.assisted === 1 || hadHelp(store, { studentId, fact, day }, timeMs)),
    in_set: Number(!goesBySet || (set?.includes(fact) ?? answer.in_set === 1)),
  }
}
