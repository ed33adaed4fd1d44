import type { Help, Response } from '../learning/answer'
import type { Timing, TypingTime } from '../learning/speed'
import type { Random } from '../random'

/** What a child did, which is all that their screen can say. The question and the mark are the server's. */
export type Action =
  | { type: 'answer'; typed: number; timing: Timing }
  /** `blank` is Skip, or an empty box when the time ran out. `here` and `gone` reply to "Still there?". */
  | { type: 'dont-know' | 'blank' | 'next' | 'here' | 'gone' }
  /** It is the child's own if they pressed Pause, and not for a hidden window, a reload or an empty chair. */
  | { type: 'pause'; isOwn: boolean }

export interface Circumstances {
  /** On the server's clock, which is never set back. */
  nowMs: number
  random: Random
}

/** A sitting's next state, with what the step has to store. A rule gives null instead for an action that has no place. */
export interface Step<State> {
  state: State
  /** The child is told that they were right. */
  isPraised?: boolean
  response?: Response & Partial<Timing> & { assisted?: boolean }
  /** Answers that the next view shows. */
  help?: Help[]
  /** The result of the warm-up. */
  typing?: TypingTime
  /** The latest row of time-outs may mean that the child has left, or they have replied that they have not. */
  timeOuts?: 'in-doubt' | 'stand'
}

export interface Progress {
  done: number
  all: number
}

/** What was given for a question that offers "I don't know". Null if the action is no answer to one. */
export function givenIn(action: Action): number | 'dont-know' | null {
  if (action.type === 'answer') return action.typed
  return action.type === 'dont-know' ? 'dont-know' : null
}

export function timingIn(action: Action): Partial<Timing> {
  return action.type === 'answer' ? action.timing : {}
}
