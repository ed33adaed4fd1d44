import { randomUUID } from 'node:crypto'
import { DEFAULT_FACT_SET, factsIn } from '../../core/facts/fact-set'
import { simulateGames } from '../../core/learning/simulation'
import { itemAt } from '../../core/lists'
import { seededRandom } from '../../core/random'
import type { Name } from '../../core/roster/names'
import { localDay } from '../local-day'
import { appendAnswer } from './answers'
import { createClass, listClasses } from './classes'
import { learnFromAnswer } from './predictor'
import { enrol } from './roster'
import type { Store } from './store'
import { eraseStudent, everyoneIn } from './students'
import { rebuildSummaries } from './summaries'

const WEEKS = 5
const LESSON_WEEKDAYS = [1, 3, 5]
const SEED = 7

/** Makes the sample class, or finds it if it is there. */
export function createSampleClass(store: Store, name: string, names: readonly Name[]): string {
  return store.transaction(() => {
    const existing = findSampleClassId(store)
    if (existing) return existing

    const classId = createClass(store, name, DEFAULT_FACT_SET, { isSample: true })
    const lessons = lessonTimes(store.now())
    const pcId = randomUUID()
    let sequence = 0
    enrol(store, classId, names).forEach(({ id: studentId }, index) => {
      const random = seededRandom(SEED, index)
      const attended = lessons.filter(() => random() < 0.85)
      simulateGames(factsIn(DEFAULT_FACT_SET), attended.length, random).forEach((responses, game) => {
        const gameId = randomUUID()
        responses.forEach((response, turn) => {
          const timeMs = itemAt(attended, game) + turn * 50_000
          const answer = {
            ...{ ...response, id: randomUUID(), pcId, sequence: (sequence += 1), studentId, timeMs, gameId },
            ...{ day: localDay(timeMs), activity: 'sample', sittingId: null },
            ...{ assisted: false, inSet: true, firstKeyMs: null, totalMs: null },
          }
          appendAnswer(store, answer)
          learnFromAnswer(store, answer)
        })
      })
      rebuildSummaries(store, studentId)
    })
    return classId
  })
}

export function removeSampleClass(store: Store): void {
  store.transaction(() => {
    const classId = findSampleClassId(store)
    if (!classId) return
    for (const { id } of everyoneIn(store, classId)) eraseStudent(store, id)
    store.run('DELETE FROM games WHERE class_id = ?', classId)
    store.run('DELETE FROM classes WHERE id = ?', classId)
  })
}

function findSampleClassId(store: Store): string | undefined {
  return listClasses(store).find(({ isSample }) => isSample)?.id
}

/** Ten o'clock on three days a week, up to yesterday. */
function lessonTimes(nowMs: number): number[] {
  const today = new Date(nowMs)
  return Array.from(
    { length: WEEKS * 7 },
    (_, index) => new Date(today.getFullYear(), today.getMonth(), today.getDate() - WEEKS * 7 + index, 10),
  )
    .filter((date) => LESSON_WEEKDAYS.includes(date.getDay()))
    .map((date) => date.getTime())
}
