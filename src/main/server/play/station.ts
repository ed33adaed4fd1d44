import { randomUUID } from 'node:crypto'
import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import { isTest, type NextCall } from '../../../api/station'
import { isGameName, rulesOf } from '../../../core/games'
import { needOf } from '../../../core/games/pairs/deck'
import { nextGroup, type Needs } from '../../../core/station/group'
import { queueOf, type Call, type Waiting } from '../../../core/station/queue'
import { localDay } from '../local-day'
import { getClass } from '../school/classes'
import { knowledgeOf } from '../figures/knowledge'
import { absentToday } from '../lessons/lessons'
import { editStudent } from '../school/roster'
import type { Store } from '../database/store'
import { setStruck, type LoggedRow } from '../record/strikes'
import { factsOfStudent, getStudent, studentsOf } from '../school/students'

/** Children can reach `disown`, so it touches nothing that is older than a turn can be. */
const LONGEST_TURN_MS = 3_600_000

/** Without those who are absent today. */
export function stationQueue(store: Store, classId: string): Waiting[] {
  getClass(store, classId)
  const absentIds = absentToday(store, classId)
  const calls = store.all<Call>(
    `SELECT student_id AS studentId, time_ms AS timeMs, day, outcome FROM station_calls
     WHERE class_id = ? ORDER BY time_ms, id`,
    classId,
  )
  const presentIds = studentsOf(store, classId).flatMap(({ id }) => (absentIds.includes(id) ? [] : [id]))
  return queueOf(presentIds, calls, localDay(store.now()))
}

/** Only a finished test counts, so a child who left theirs is called again after the others. */
function hasSatToday(store: Store, studentId: string, activity: string): boolean {
  const sql = 'SELECT 1 FROM kept_sittings WHERE student_id = ? AND activity = ? AND is_finished AND day = ?'
  return isTest(activity) && store.get(sql, studentId, activity, localDay(store.now())) !== undefined
}

export function nextCall(store: Store, { classId, options, keep }: Input<'station.next'>): NextCall {
  const { activity } = options
  const queue = stationQueue(store, classId).filter(({ studentId }) => !hasSatToday(store, studentId, activity))
  const { deck } = getClass(store, classId)
  const known = new Map<string, Needs>()

  function needsOf(studentId: string): Needs {
    const needs =
      known.get(studentId) ??
      new Map(
        knowledgeOf(store, studentId, factsOfStudent(getStudent(store, studentId), deck)).map((knowledge) => [
          knowledge.fact,
          needOf([knowledge]),
        ]),
      )
    known.set(studentId, needs)
    return needs
  }

  const size = isGameName(activity) ? options.groupSize : 1
  const leastShared = isGameName(activity) ? rulesOf(activity).fewestFacts : 0
  const studentIds = nextGroup(queue, { size, leastShared, keep, needsOf })
  return {
    studentIds,
    activity: studentIds.length > 1 || isTest(activity) ? activity : 'practice',
    afterId: queue.find(({ studentId }) => !studentIds.includes(studentId))?.studentId ?? null,
  }
}

export function noteCall(store: Store, { classId, studentIds, outcome }: Input<'station.noteCall'>): void {
  store.transaction(() => {
    const listedIds = studentsOf(store, classId).map(({ id }) => id)
    for (const studentId of studentIds) {
      if (!listedIds.includes(studentId)) throw new Problem('noSuchStudent')
      // It must come after every other call, even if the clock was set back.
      store.run(
        `INSERT INTO station_calls (id, class_id, student_id, time_ms, day, outcome)
         SELECT :id, :classId, :studentId, max(:now, coalesce(max(time_ms) + 1, 0)), :day, :outcome
         FROM station_calls WHERE class_id = :classId`,
        { id: randomUUID(), classId, studentId, outcome, now: store.now(), day: localDay(store.now()) },
      )
    }
  })
}

function rowsOfTurn(store: Store, studentId: string, occasionIds: string[]): LoggedRow[] {
  return store.all<LoggedRow>(
    `SELECT id, student_id AS studentId FROM (
       SELECT id, student_id, time_ms, coalesce(game_id, sitting_id) AS occasion_id FROM kept_answers
       UNION ALL SELECT id, student_id, time_ms, game_id FROM kept_claims
       UNION ALL SELECT id, student_id, time_ms, id FROM kept_sittings
     ) WHERE student_id = ? AND time_ms > ? AND occasion_id IN (SELECT value FROM json_each(?))`,
    studentId,
    store.now() - LONGEST_TURN_MS,
    JSON.stringify(occasionIds),
  )
}

/** The ids of what a turn has stored, taken when the children go quiet, for `disown` to spare. */
export function rowsSoFar(store: Store, { studentIds, occasionIds }: Input<'station.rowsSoFar'>): string[] {
  return studentIds.flatMap((studentId) => rowsOfTurn(store, studentId, occasionIds)).map(({ id }) => id)
}

/** Strikes out what someone else has just done under a child's name, as a correction that the teacher can undo. */
export function disown(
  store: Store,
  { studentId, occasionIds, withTyping, sparedIds = [] }: Input<'station.disown'>,
): void {
  store.transaction(() => {
    const rows = rowsOfTurn(store, studentId, occasionIds).filter(({ id }) => !sparedIds.includes(id))
    setStruck(store, rows, true, randomUUID())
    if (withTyping) editStudent(store, studentId, { typing: null })
  })
}
