import {
  afterAnswer,
  afterInterruption,
  afterOwnPause,
  afterReply,
  ANSWER_SECONDS,
  factsToLearn,
  isPausedOften,
  type CheckRun,
} from '../check/run'
import { keyOf, type Fact } from '../facts/fact'
import { recallOf, responseTo } from '../learning/typed-response'
import { itemAt } from '../lists'
import type { Random } from '../random'
import { timingIn, type Action, type Circumstances, type Progress, type Step } from './step'

/** For the question to reach the screen, and the answer to come back. */
export const LINK_ALLOWANCE_MS = 3000

export interface CheckState {
  activity: 'check'
  run: CheckRun
  /** When the question on the screen was sent. Null in the gap before one, when the screen does not have it yet. */
  askedAtMs: number | null
  /** This gap follows an answer that came too late to be marked. */
  wasLate: boolean
}

export interface Score {
  right: number
  all: number
  toLearn: Fact[]
}

/** Nothing in it says right or wrong before the score. */
export interface CheckView {
  activity: 'check'
  part: CheckRun['part']
  isTimed: boolean
  isPausedOften: boolean
  wasLate: boolean
  progress: Progress
  fact: Fact | null
  score: Score | null
}

export const checkBefore = (run: CheckRun): CheckState => ({ activity: 'check', run, askedAtMs: null, wasLate: false })

const factsOf = (run: CheckRun) => (run.part === 'practice' ? run.practice : run.questions)

export function stepOfCheck(
  state: CheckState,
  action: Action,
  { nowMs, random }: Circumstances,
): Step<CheckState> | null {
  const { run, askedAtMs } = state
  if (askedAtMs !== null) return answer(run, action, nowMs - askedAtMs, random)
  if (run.part === 'still-there' && action.type === 'here') return { ...moveTo(afterReply(run)), timeOuts: 'stand' }
  if (run.part === 'still-there' && action.type === 'gone') return moveTo({ ...run, part: 'left' })
  if (action.type !== 'next') return null
  if (run.part === 'ready') return moveTo({ ...run, part: 'questions' })
  if (run.part === 'practice' || run.part === 'questions') return { state: { ...checkBefore(run), askedAtMs: nowMs } }
  return null
}

/** The ending shows some right answers, which is a correction of each. */
function moveTo(run: CheckRun): Step<CheckState> {
  const shown = run.part === 'score' ? factsToLearn(run) : []
  return { state: checkBefore(run), help: shown.map((fact) => ({ kind: 'correction', fact })) }
}

function answer(run: CheckRun, action: Action, elapsedMs: number, random: Random): Step<CheckState> | null {
  if (action.type !== 'answer' && action.type !== 'blank') return null
  const fact = itemAt(factsOf(run), run.index)
  const response = responseTo(recallOf(fact), action.type === 'answer' ? action.typed : 'blank')
  const next = afterAnswer(run, response.outcome)
  // The practice questions only show how it works, and are not recorded.
  if (run.part === 'practice') return moveTo(next)

  // A slow link and a long think look alike from here. So a late answer neither wins the mark nor loses it.
  const isLate = elapsedMs < 0 || elapsedMs > ANSWER_SECONDS * 1000 + LINK_ALLOWANCE_MS
  if (run.isTimed && isLate) return { state: { ...checkBefore(afterInterruption(run, random)), wasLate: true } }

  return {
    ...moveTo(next),
    response: run.seen.includes(keyOf(fact)) ? response : { ...response, ...timingIn(action) },
    ...(next.part === 'still-there' && { timeOuts: 'in-doubt' }),
  }
}

/** Against the clock, the question is taken away. With no clock, it and what is typed stay as they are. */
export function pauseCheck(state: CheckState, isOwn: boolean, random: Random): CheckState {
  const counted = isOwn ? afterOwnPause(state.run) : state.run
  const run = state.askedAtMs === null ? counted : afterInterruption(counted, random)
  return run.isTimed ? checkBefore(run) : { ...state, run }
}

export function viewOfCheck({ activity, run, askedAtMs, wasLate }: CheckState): CheckView {
  const all = factsOf(run).length
  return {
    activity,
    part: run.part,
    isTimed: run.isTimed,
    isPausedOften: isPausedOften(run),
    wasLate,
    progress: { done: run.index, all },
    fact: askedAtMs === null ? null : itemAt(factsOf(run), run.index),
    score: run.part === 'score' ? { right: all - run.missed.length, all, toLearn: factsToLearn(run) } : null,
  }
}
