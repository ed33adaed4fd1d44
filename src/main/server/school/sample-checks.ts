import { randomUUID } from 'node:crypto'
import { keyOf, productOf, type Fact } from '../../../core/facts/fact'
import { DEFAULT_FACT_SET, hasFact } from '../../../core/facts/fact-set'
import { addDays } from '../../../core/learning/days'
import { tablesCheck } from '../../../core/learning/tables-check'
import { responseTo } from '../../../core/learning/typed-response'
import { itemAt } from '../../../core/lists'
import type { Random } from '../../../core/random'
import type { Store } from '../database/store'
import { localDay } from '../local-day'
import { answersTo, appendAnswer } from '../log/answers'
import { setGoal } from '../probes/goals'
import { markPaperProbes } from '../probes/probes'

/** By place among the sample's lessons. */
const MOCKS = [2, 7, 12]
/** By place in the list. */
const MISSED_EVERY_MOCK = 19

/** By place in the list: a child who keeps above the aim line, and one who falls below it. */
const GOALS: Record<number, { target: number; scores: number[] }> = {
  1: { target: 25, scores: [8, 11, 9, 12, 11, 14, 15, 17] },
  14: { target: 24, scores: [9, 8, 10, 11, 10, 9, 11, 10] },
}

interface SampleChild {
  classId: string
  studentId: string
  place: number
  /** The times of all the lessons, and of those that the child came to. */
  lessons: number[]
  attended: number[]
  isSlow: boolean
  random: Random
}

/** Mock checks and probes, after the child's practice has been logged. The caller recounts. */
export function addSampleChecks(store: Store, child: SampleChild): void {
  const { classId, studentId, place, lessons, attended, random } = child
  const mocks = lessons.filter((timeMs, index) => MOCKS.includes(index) && attended.includes(timeMs))
  // Later that day than anyone's practice.
  for (const timeMs of place === MISSED_EVERY_MOCK ? [] : mocks) sitMock(store, child, timeMs + 2 * 3_600_000)

  const goal = GOALS[place]
  const byDay = addDays(localDay(itemAt(lessons, lessons.length - 1)), 35)
  if (goal) setGoal(store, studentId, { set: DEFAULT_FACT_SET, minutes: 1, target: goal.target, byDay, fromDay: null })
  const start = 14 + Math.floor(random() * 14)
  const scores = goal?.scores ?? [start, start + Math.floor(random() * 5), start + 2 + Math.floor(random() * 6)]
  scores.forEach((right, index) => {
    const timeMs = attended[Math.round((index * (attended.length - 1)) / (scores.length - 1))]
    if (timeMs) markPaperProbes(store, { classId, day: localDay(timeMs), scores: [{ studentId, right }] })
  })
}

function sitMock(store: Store, { studentId, isSlow, random }: SampleChild, startMs: number): void {
  const [sittingId, pcId, day, { questions }] = [randomUUID(), randomUUID(), localDay(startMs), tablesCheck(random)]

  /** What they said in practice at about that time. Of a fact beyond their set, they know it if they know its half. */
  function typedFor(fact: Fact): number | 'blank' {
    const [low, high] = [Math.min(fact.a, fact.b), Math.max(fact.a, fact.b)]
    const like = high > 10 ? { a: Math.min(low, 9), b: high === 11 ? 4 : 8 } : fact
    const said = answersTo(store, studentId, keyOf(like)).filter(({ kind, gameId }) => kind === 'recall' && !gameId)
    const near = said.findLast(({ timeMs }) => timeMs < startMs) ?? said[0]
    if (high > 10) return near?.outcome === 'right' && !(isSlow && high === 12) ? productOf(fact) : 'blank'
    return near?.given ? Number(near.given) : productOf(fact) - (near ? low : 0)
  }

  store.run(
    `INSERT INTO sittings (id, student_id, activity, check_kind, question_count, time_ms, day, steps, answer_count, is_finished)
     VALUES (:sittingId, :studentId, 'check', 'national', :count, :startMs, :day, :count, :count, 1)`,
    { sittingId, studentId, count: questions.length, startMs, day },
  )
  questions.forEach((fact, index) => {
    const typed = typedFor(fact)
    const firstKeyMs = typed === 'blank' ? null : Math.round(isSlow ? 4600 + random() * 600 : 1200 + random() * 2000)
    appendAnswer(store, {
      ...responseTo({ kind: 'recall', fact }, typed),
      ...{ id: randomUUID(), pcId, sequence: index + 1, studentId, timeMs: startMs + index * 7000, day },
      ...{ activity: 'check', gameId: null, sittingId, assisted: false, inSet: hasFact(DEFAULT_FACT_SET, keyOf(fact)) },
      firstKeyMs,
      totalMs: firstKeyMs && firstKeyMs + 700,
    })
  })
}
