import { randomUUID } from 'node:crypto'
import { factOf } from '../src/core/facts/fact'
import { DEFAULT_FACT_SET, factsIn } from '../src/core/facts/fact-set'
import { QUESTION_COUNT } from '../src/core/learning/tables-check'
import { range } from '../src/core/lists'
import { seededRandom, shuffled } from '../src/core/random'
import type { Store } from '../src/main/server/database/store'
import { rebuildSummaries } from '../src/main/server/figures/summaries'
import { DAY_MS, localDay } from '../src/main/server/local-day'
import { appendAnswer } from '../src/main/server/log/answers'
import { goalOf, setGoal } from '../src/main/server/probes/goals'
import { markPaperProbes } from '../src/main/server/probes/probes'

const WEEKS = 6

/** Gives each child a goal, and a check and a probe for each of the last weeks, unless an earlier run has. */
export function addMocksAndGoals(store: Store, classId: string, studentIds: string[]): void {
  const [random, pcId] = [seededRandom(1), randomUUID()]
  const goal = { set: DEFAULT_FACT_SET, minutes: 1, target: 30, byDay: localDay(Date.now() + 60 * DAY_MS) } as const
  const asked = { pcId, activity: 'check', kind: 'recall', gameId: null, sittingId: null, shown: null } as const
  const how = { assisted: false, inSet: true, firstKeyMs: 1500, totalMs: 2400 }
  let sequence = 0
  store.transaction(() => {
    for (const studentId of studentIds.filter((id) => !goalOf(store, id))) {
      setGoal(store, studentId, { ...goal, fromDay: null })
      for (const week of range(1, WEEKS)) {
        const timeMs = Date.now() - (WEEKS + 1 - week) * 7 * DAY_MS
        const when = { timeMs, day: localDay(timeMs) }
        markPaperProbes(store, { classId, day: when.day, scores: [{ studentId, right: 10 + week }] })
        for (const fact of shuffled(factsIn(DEFAULT_FACT_SET), random).slice(0, QUESTION_COUNT).map(factOf)) {
          const outcome = random() < 0.8 ? 'right' : 'wrong'
          const given = String(fact.a * fact.b + Number(outcome === 'wrong'))
          const which = { id: randomUUID(), sequence: (sequence += 1), studentId, fact }
          appendAnswer(store, { ...asked, ...how, ...when, ...which, given, outcome })
        }
      }
      rebuildSummaries(store, studentId)
    }
  })
}
