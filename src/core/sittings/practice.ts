import { resultOf, type Fact, type FactKey } from '../facts/fact'
import type { FactKnowledge } from '../learning/practice/knowledge'
import { nextQuestion } from '../learning/practice/next-question'
import { afterAnswer, startSitting, type Question, type Sitting } from '../learning/practice/sitting'
import { typingTimeOf } from '../learning/speed'
import { asShown, responseTo, type ShownQuestion } from '../learning/typed-response'
import { numberToBeCopied } from '../misreading'
import { givenIn, timingIn, type Action, type Progress, type Step } from './step'
import { afterCopy, NEW_WARM_UP, numberToCopy, progressOfWarmUp, type WarmUp } from './warm-up'

/** No screen sees `choosing`: the next question is chosen once the last answer is stored, in the same transaction. */
type Stage =
  | { name: 'warm-up'; warmUp: WarmUp }
  | { name: 'choosing'; lastRight: Fact | null }
  | { name: 'question'; question: Question; lastRight: Fact | null; hasArray?: boolean }
  | { name: 'correction'; fact: Fact }
  | { name: 'done' }

export interface PracticeState {
  activity: 'practice'
  sitting: Sitting
  seconds: number
  isAtStation: boolean
  stage: Stage
}

export type PracticeView = { activity: 'practice' } & (
  | { part: 'warm-up'; number: number; progress: Progress }
  | { part: 'question'; question: ShownQuestion; lastRight: Fact | null; array?: Fact }
  | { part: 'correction'; fact: Fact }
  | { part: 'done' }
)

interface Start extends Pick<PracticeState, 'seconds' | 'isAtStation'> {
  needsWarmUp: boolean
  needsPlacement: boolean
  seed: number
}

/** What the teacher has set for the child, as it stands at each question. */
export interface Teaching {
  /** The facts of their set that are in the week's tables. */
  ofWeek?: readonly FactKey[]
  hasArray?: boolean
}

/** When the time is up, a missed fact that is due back still gets this long. */
const OVERTIME_SECONDS = 45

const CHOOSING: Stage = { name: 'choosing', lastRight: null }

export function startPractice({ seconds, isAtStation, needsWarmUp, needsPlacement, seed }: Start): PracticeState {
  const sitting = startSitting({ isPlacement: needsPlacement, seed })
  const stage: Stage = needsWarmUp ? { name: 'warm-up', warmUp: NEW_WARM_UP } : CHOOSING
  return { activity: 'practice', sitting, seconds, isAtStation, stage }
}

export function stepOfPractice(state: PracticeState, action: Action): Step<PracticeState> | null {
  const { stage } = state
  if (stage.name === 'question') return answer(state, stage.question, action)
  if (action.type !== 'answer') return null
  if (stage.name === 'correction')
    return action.typed === resultOf(stage.fact) ? { state: { ...state, stage: CHOOSING } } : null
  if (stage.name !== 'warm-up' || action.typed !== numberToCopy(stage.warmUp)) return null

  const warmUp = afterCopy(stage.warmUp, action.timing)
  const { done, all } = progressOfWarmUp(warmUp)
  if (done < all) return { state: { ...state, stage: { ...stage, warmUp } } }
  return { state: { ...state, stage: CHOOSING }, typing: typingTimeOf(warmUp.copies) }
}

function answer(before: PracticeState, question: Question, action: Action): Step<PracticeState> | null {
  const given = givenIn(action)
  if (given === null || given === numberToBeCopied(asShown(question))) return null
  const { fact } = question
  const response = {
    ...responseTo(question, given),
    ...timingIn(action),
    ...(arrayOnShow(before) && { assisted: true }),
  }
  const state = { ...before, sitting: afterAnswer(before.sitting, question, response.outcome) }
  return response.outcome === 'right'
    ? { state: { ...state, stage: { name: 'choosing', lastRight: fact } }, response, isPraised: true }
    : { state: { ...state, stage: { name: 'correction', fact } }, response, help: [{ kind: 'correction', fact }] }
}

/**
 * Leaves `choosing`, for a question or the end. Placement is never cut short, however slowly the child types, unless
 * others are waiting at the station.
 */
export function askNext(
  state: PracticeState,
  set: FactKnowledge[],
  today: string,
  secondsAtWork: number,
  { ofWeek, hasArray }: Teaching = {},
): PracticeState {
  const { sitting, stage } = state
  if (stage.name !== 'choosing') return state
  const done: PracticeState = { ...state, stage: { name: 'done' } }
  // The teacher may have emptied the set meanwhile.
  if (set.length === 0) return done

  const question = nextQuestion(sitting, set, today, ofWeek)
  const isPlacing = question.purpose === 'placement'
  const overtime = isPlacing || question.purpose === 'comeback' ? OVERTIME_SECONDS : 0
  const isTimeUp = sitting.turns.length > 0 && secondsAtWork >= state.seconds + overtime
  if (isTimeUp && (!isPlacing || state.isAtStation)) return done
  // An array names both factors, so it cannot stand beside a missing one.
  const aided = hasArray && {
    hasArray,
    question: { ...question, kind: question.kind === 'reverse' ? 'recall' : question.kind },
  }
  return { ...state, stage: { name: 'question', question, lastRight: stage.lastRight, ...aided } }
}

/** The fact whose array is on the screen beside its question. */
export function arrayOnShow({ stage }: Pick<PracticeState, 'stage'>): Fact | undefined {
  return stage.name === 'question' && stage.hasArray ? stage.question.fact : undefined
}

export function viewOfPractice({ activity, stage }: PracticeState): PracticeView {
  switch (stage.name) {
    case 'warm-up':
      return { activity, part: 'warm-up', number: numberToCopy(stage.warmUp), progress: progressOfWarmUp(stage.warmUp) }
    case 'question':
      return {
        activity,
        part: 'question',
        question: asShown(stage.question),
        lastRight: stage.lastRight,
        array: arrayOnShow({ stage }),
      }
    case 'correction':
      return { activity, part: 'correction', fact: stage.fact }
    case 'done':
      return { activity, part: 'done' }
    case 'choosing':
      throw new RangeError('The next question has not been chosen')
  }
}
