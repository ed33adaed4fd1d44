import { startRun } from '../check/run'
import type { FactKey } from '../facts/fact'
import type { LearningSettings } from '../learning/settings'
import type { Timing } from '../learning/speed'
import type { ProbeForm } from '../probes/goal'
import { seededRandom } from '../random'
import { startAnimals, stepOfAnimals, viewOfAnimals, type AnimalsState, type AnimalsView } from './animals'
import { checkBefore, pauseCheck, stepOfCheck, viewOfCheck, type CheckState, type CheckView } from './check'
import { startLearn, stepOfLearn, viewOfLearn, type LearnState, type LearnView, type TableChoice } from './learn'
import { startPractice, stepOfPractice, viewOfPractice, type PracticeState, type PracticeView } from './practice'
import { pauseProbe, startProbe, stepOfProbe, viewOfProbe, type ProbeState, type ProbeView } from './probe'
import type { Action, Circumstances, Step } from './step'

/** What one child does alone. */
export type Choice =
  | { activity: 'animals' | 'check' | 'probe' }
  | ({ activity: 'learn' } & TableChoice)
  | { activity: 'practice'; isAtStation: boolean }

/** Plain JSON, which stays on the server. `wasPaused` holds from a pause until the child's next action. */
export type SittingState = (AnimalsState | LearnState | PracticeState | CheckState | ProbeState) & {
  wasPaused?: boolean
}

/** What is on the child's screen now, and nothing that comes later. */
export type SittingView = AnimalsView | LearnView | PracticeView | CheckView | ProbeView

/** What a sitting needs to know of the child and their class as it starts. */
export interface Setting {
  /** With its divisions. */
  set: FactKey[]
  learning: LearningSettings
  stationMinutes: number
  hasTimeLimits: boolean
  needsWarmUp: boolean
  needsPlacement: boolean
  /** Null if its set is empty. */
  probe: ProbeForm | null
}

/** Longer than this, the child was away, not thinking. */
const LONGEST_ANSWER_MS = 120_000

const UNTIMED: Timing = { firstKeyMs: null, totalMs: null }

/** Null if there is nothing to ask. */
export function firstStep(choice: Choice, setting: Setting, seed: number): Step<SittingState> | null {
  const { set, learning } = setting
  const random = seededRandom(seed)
  switch (choice.activity) {
    case 'animals':
      return { state: startAnimals(random) }
    case 'learn':
      return startLearn(choice, set, random)
    case 'practice': {
      const { isAtStation } = choice
      const seconds = 60 * (isAtStation ? setting.stationMinutes : learning.practiceMinutes)
      return set.length > 0 ? { state: startPractice({ ...setting, seconds, isAtStation, seed }) } : null
    }
    case 'probe':
      return setting.probe && { state: startProbe(setting.probe) }
    case 'check':
      if (learning.check !== 'national' && set.length === 0) return null
      return { state: checkBefore(startRun(learning.check, setting.hasTimeLimits, set, random)) }
  }
}

/** Null if the action has no place on the screen that the child has. A pause has one on every screen. */
export function takeStep(before: SittingState, taken: Action, circumstances: Circumstances): Step<SittingState> | null {
  const { wasPaused = false, ...state } = before
  if (taken.type === 'pause') {
    return { state: { ...paused(state, taken.isOwn, circumstances), wasPaused: true } }
  }
  const action = taken.type === 'answer' && (wasPaused || !isFair(taken.timing)) ? { ...taken, timing: UNTIMED } : taken
  switch (state.activity) {
    case 'animals':
      return stepOfAnimals(state, action, circumstances.random)
    case 'learn':
      return stepOfLearn(state, action)
    case 'practice':
      return stepOfPractice(state, action)
    case 'check':
      return stepOfCheck(state, action, circumstances)
    case 'probe':
      return stepOfProbe(state, action, circumstances)
  }
}

function paused(state: SittingState, isOwn: boolean, { nowMs, random }: Circumstances): SittingState {
  if (state.activity === 'check') return pauseCheck(state, isOwn, random)
  return state.activity === 'probe' ? pauseProbe(state, isOwn, nowMs) : state
}

function isFair({ firstKeyMs, totalMs }: Timing): boolean {
  return totalMs !== null && totalMs <= LONGEST_ANSWER_MS && (firstKeyMs ?? 0) <= totalMs
}

export function viewOf(state: SittingState): SittingView {
  switch (state.activity) {
    case 'animals':
      return viewOfAnimals(state)
    case 'learn':
      return viewOfLearn(state)
    case 'practice':
      return viewOfPractice(state)
    case 'check':
      return viewOfCheck(state)
    case 'probe':
      return viewOfProbe(state)
  }
}

/** A check or a probe that the child has left is over, but not finished. */
export function isFinished(view: SittingView): boolean {
  switch (view.activity) {
    case 'animals':
      return view.task === null
    case 'learn':
      return view.card === null
    case 'practice':
    case 'probe':
      return view.part === 'done'
    case 'check':
      return view.part === 'score'
  }
}
