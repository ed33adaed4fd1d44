import { randomUUID } from 'node:crypto'
import { DEFAULT_FACT_SET, factsIn } from '../../../core/facts/fact-set'
import { simulateGames, type Quirk } from '../../../core/learning/simulation'
import { itemAt } from '../../../core/lists'
import { seededRandom } from '../../../core/random'
import type { Name } from '../../../core/roster/names'
import { localDay } from '../local-day'
import { appendAnswer } from '../log/answers'
import { planSampleClass } from '../planning/sample-plan'
import { createClass, listClasses } from './classes'
import { setComfort } from './comforts'
import { enrol } from './roster'
import { addSampleDivisions, SAMPLE_DECK } from './sample-divisions'
import { addSampleChecks } from './sample-checks'
import type { Store } from '../database/store'
import { recount } from '../record/strikes'
import { eraseStudent, everyoneIn } from './students'

const WEEKS = 5
const LESSON_WEEKDAYS = [1, 3, 5]
const SEED = 7

/** By place in the list. They give each of the desk's pages something to find. */
const QUIRKS: Record<number, Quirk> = {
  1: 'adds',
  11: 'swaps',
  14: 'slow',
  6: 'able',
  12: 'able',
  2: 'mixes-up',
  5: 'mixes-up',
  9: 'mixes-up',
  16: 'mixes-up',
}
const AWAY_LATELY = 19

/** Makes the sample class, or finds it if it is there. */
export function createSampleClass(store: Store, name: string, names: readonly Name[]): string {
  return store.transaction(() => {
    const existing = findSampleClassId(store)
    if (existing) return existing

    const classId = createClass(store, name, SAMPLE_DECK, { isSample: true })
    const lessons = lessonTimes(store.now())
    const pcId = randomUUID()
    let sequence = 0
    const students = enrol(store, classId, names)
    planSampleClass(
      store,
      classId,
      students.flatMap(({ id }, index) => (QUIRKS[index] === 'mixes-up' ? id : [])),
    )
    students.forEach(({ id: studentId }, index) => {
      const random = seededRandom(SEED, index)
      const quirk = QUIRKS[index]
      if (quirk === 'adds') setComfort(store, { studentId, name: 'arrayOnShow', isOn: true })
      const attended = index === AWAY_LATELY ? lessons.slice(0, -5) : lessons.filter(() => quirk || random() < 0.85)
      simulateGames(factsIn(DEFAULT_FACT_SET), attended.length, random, quirk).forEach((responses, sitting) => {
        const sittingId = randomUUID()
        responses.forEach((response, turn) => {
          const timeMs = itemAt(attended, sitting) + index * 180_000 + turn * 7000
          const firstKeyMs = Math.round(1600 - 55 * sitting + random() * 2400 + (quirk === 'slow' ? 4000 : 0))
          const answer = {
            ...response,
            id: randomUUID(),
            pcId,
            sequence: (sequence += 1),
            studentId,
            timeMs,
            sittingId,
            day: localDay(timeMs),
            activity: 'sample',
            gameId: null,
            assisted: false,
            inSet: true,
            firstKeyMs,
            totalMs: firstKeyMs + 700,
          }
          appendAnswer(store, answer)
        })
      })
      addSampleDivisions(store, { studentId, place: index, attended, quirk })
      addSampleChecks(store, { classId, studentId, place: index, lessons, attended, isSlow: quirk === 'slow', random })
      recount(store, studentId)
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
