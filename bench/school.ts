import { randomUUID } from 'node:crypto'
import { DEFAULT_FACT_SET, factsIn } from '../src/core/facts/fact-set'
import { simulateGames } from '../src/core/learning/simulation'
import { itemAt, range } from '../src/core/lists'
import { seededRandom } from '../src/core/random'
import { DAY_MS, localDay } from '../src/main/server/local-day'
import { appendAnswer } from '../src/main/server/log/answers'
import { createClass, listClasses } from '../src/main/server/school/classes'
import { rebuildPredictor } from '../src/main/server/figures/predictor'
import { enrol } from '../src/main/server/school/roster'
import { Store } from '../src/main/server/database/store'
import { studentsOf } from '../src/main/server/school/students'
import { rebuildSummaries } from '../src/main/server/figures/summaries'

export interface School {
  store: Store
  /** The first class, and its students. */
  classId: string
  studentIds: string[]
}

const CLASS_SIZE = 35
const FEWEST_IN_A_GAME = 16

/** Fills the folder, unless an earlier run has. */
export function openSchool(dataDir: string, classCount: number, answerCount: number): School {
  const store = new Store(dataDir)
  if (listClasses(store).length === 0) fill(store, classCount, answerCount)
  const classId = itemAt(listClasses(store), 0).id
  return { store, classId, studentIds: studentsOf(store, classId).map(({ id }) => id) }
}

/** Classes of 35, who share the answers evenly, at one game a day. */
function fill(store: Store, classCount: number, answerCount: number): void {
  console.error(`Storing ${answerCount.toLocaleString('en')} answers…`)
  const answersEach = Math.ceil(answerCount / classCount / CLASS_SIZE)
  const dayCount = Math.ceil(answersEach / FEWEST_IN_A_GAME)
  const pcId = randomUUID()
  let sequence = 0

  store.transaction(() => {
    const children = range(1, classCount).flatMap((number) => {
      const classId = createClass(store, `Class ${number}`, DEFAULT_FACT_SET)
      const names = range(1, CLASS_SIZE).map((child) => ({ given: `Child ${child}`, family: '' }))
      return enrol(store, classId, names).map(({ id }, child) => ({
        studentId: id,
        games: simulateGames(factsIn(DEFAULT_FACT_SET), dayCount, seededRandom(number, child)),
        left: answersEach,
      }))
    })
    // Day by day, as a school's log grows, so that one class's rows lie scattered among the others'.
    for (const day of range(0, dayCount - 1)) {
      const timeMs = Date.now() - (dayCount - day) * DAY_MS
      const when = { timeMs, day: localDay(timeMs), activity: 'pairs', sittingId: null, pcId }
      for (const child of children) {
        const game = { ...when, studentId: child.studentId, gameId: randomUUID(), assisted: false, inSet: true }
        const responses = itemAt(child.games, day).slice(0, child.left)
        child.left -= responses.length
        for (const response of responses) {
          appendAnswer(store, {
            ...response,
            ...game,
            id: randomUUID(),
            sequence: (sequence += 1),
            firstKeyMs: null,
            totalMs: null,
          })
        }
      }
    }
    for (const { studentId } of children) rebuildSummaries(store, studentId)
  })
  rebuildPredictor(store)
}
