import { randomUUID } from 'node:crypto'
import { DEFAULT_FACT_SET, factsIn } from '../src/core/facts/fact-set'
import { simulateGames } from '../src/core/learning/simulation'
import { itemAt, range } from '../src/core/lists'
import { seededRandom } from '../src/core/random'
import { localDay } from '../src/main/local-day'
import { appendAnswer } from '../src/main/storage/answers'
import { createClass } from '../src/main/storage/classes'
import { rebuildPredictor } from '../src/main/storage/predictor'
import { enrol } from '../src/main/storage/roster'
import { Store } from '../src/main/storage/store'
import { rebuildSummaries } from '../src/main/storage/summaries'

export interface School {
  store: Store
  /** The first class, and its students. */
  classId: string
  studentIds: string[]
}

const CLASS_SIZE = 35
const DAY_MS = 86_400_000

/** Classes of 35, who share the answers evenly, at one game a day up to yesterday. */
export function fillSchool(dataDir: string, classCount: number, answerCount: number): School {
  const store = new Store(dataDir)
  const answersEach = Math.ceil(answerCount / classCount / CLASS_SIZE)
  const pcId = randomUUID()
  let sequence = 0

  const classes = range(1, classCount).map((number) =>
    store.transaction(() => {
      const classId = createClass(store, `Class ${number}`, DEFAULT_FACT_SET)
      const students = enrol(
        store,
        classId,
        range(1, CLASS_SIZE).map((child) => ({ given: `Child ${child}`, family: '' })),
      )
      students.forEach(({ id: studentId }, child) => {
        const games = simulateGames(factsIn(DEFAULT_FACT_SET), answersEach / 16 + 1, seededRandom(number, child))
        const answers = games.flatMap((responses, game) => {
          const [gameId, timeMs] = [randomUUID(), Date.now() - (games.length - game) * DAY_MS]
          return responses.map((response) => ({ ...response, gameId, timeMs, day: localDay(timeMs) }))
        })
        for (const answer of answers.slice(0, answersEach)) {
          const untimed = {
            activity: 'pairs',
            sittingId: null,
            assisted: false,
            inSet: true,
            firstKeyMs: null,
            totalMs: null,
          }
          appendAnswer(store, { ...answer, ...untimed, id: randomUUID(), pcId, sequence: (sequence += 1), studentId })
        }
        rebuildSummaries(store, studentId)
      })
      return { classId, studentIds: students.map(({ id }) => id) }
    }),
  )
  rebuildPredictor(store)
  return { store, ...itemAt(classes, 0) }
}
