import { eitherWayRound, keyOf, type Fact, type FactKey } from '../facts/fact'
import { factsWithDivisionsIn } from '../facts/fact-set'
import { recallOf, responseTo } from '../learning/typed-response'
import { itemAt } from '../lists'
import type { ProbeForm } from '../probes/goal'
import { nextRound, type ProbeMinutes } from '../probes/questions'
import { timingIn, type Action, type Circumstances, type Step } from './step'

/** A child who spends this long on the last question may have left, and a score would then say too little of them. */
export const QUIET_MS = 30_000

/** A screen's timer may fire a little late. */
const GRACE_MS = 500

export interface ProbeState extends ProbeForm {
  activity: 'probe'
  /** `waiting` follows a pause, and has no question. `left` is where no reply to `still-there` leads. */
  part: 'asking' | 'waiting' | 'still-there' | 'left' | 'done'
  /** The question on the screen, or the last one that was. */
  fact: Fact | null
  askedAtMs: number
  /** What is left of the present round of the set. */
  toCome: FactKey[]
  /** The time that questions have been on the screen, before this one. Saving and the link take none of it. */
  usedMs: number
  asked: number
}

/** Nothing in it says right or wrong, at the end either. */
export interface ProbeView {
  activity: 'probe'
  part: ProbeState['part']
  minutes: ProbeMinutes
  fact: Fact | null
  asked: number
  /** From when the question appears. The screen then sends `next`. */
  msLeft: number
}

export function startProbe({ set, minutes }: ProbeForm): ProbeState {
  return { activity: 'probe', part: 'waiting', set, minutes, fact: null, askedAtMs: 0, toCome: [], usedMs: 0, asked: 0 }
}

const msLeftIn = ({ minutes, usedMs }: ProbeState) => Math.max(0, minutes * 60_000 - usedMs)

function askNext(state: ProbeState, { nowMs, random }: Circumstances): ProbeState {
  if (msLeftIn(state) === 0) return { ...state, part: 'done' }
  const last = state.fact && keyOf(state.fact)
  const round = state.toCome.length > 0 ? state.toCome : nextRound(factsWithDivisionsIn(state.set), last, random)
  const fact = eitherWayRound(itemAt(round, 0), random)
  return { ...state, part: 'asking', fact, toCome: round.slice(1), askedAtMs: nowMs }
}

export function stepOfProbe(state: ProbeState, action: Action, circumstances: Circumstances): Step<ProbeState> | null {
  const { part, fact } = state
  if (part === 'waiting' && action.type === 'next') return { state: askNext(state, circumstances) }
  if (part === 'still-there' && action.type === 'here') return { state: { ...state, part: 'done' } }
  if (part === 'still-there' && action.type === 'gone') return { state: { ...state, part: 'left' } }
  if (part !== 'asking' || !fact) return null

  const timeUp: Step<ProbeState> = { state: { ...state, part: msLeftIn(state) >= QUIET_MS ? 'still-there' : 'done' } }
  if (action.type === 'next') return timeUp
  if (action.type !== 'answer' && action.type !== 'blank') return null
  const timing = timingIn(action)
  const tookMs = timing.totalMs ?? elapsedIn(state, circumstances.nowMs)
  if (tookMs > msLeftIn(state) + GRACE_MS) return timeUp
  return {
    state: askNext({ ...state, usedMs: state.usedMs + tookMs, asked: state.asked + 1 }, circumstances),
    response: { ...responseTo(recallOf(fact), action.type === 'answer' ? action.typed : 'blank'), ...timing },
  }
}

const elapsedIn = ({ askedAtMs }: ProbeState, nowMs: number) => Math.max(0, Math.round(nowMs - askedAtMs))

/** The question is taken away. Its time is used only if the child chose to pause, since a cut link is noticed late. */
export function pauseProbe(state: ProbeState, isOwn: boolean, nowMs: number): ProbeState {
  if (state.part !== 'asking') return state
  return { ...state, part: 'waiting', usedMs: state.usedMs + (isOwn ? elapsedIn(state, nowMs) : 0) }
}

export function viewOfProbe(state: ProbeState): ProbeView {
  const { activity, part, minutes, fact, asked } = state
  return { activity, part, minutes, asked, fact: part === 'asking' ? fact : null, msLeft: msLeftIn(state) }
}
