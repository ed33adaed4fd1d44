import { productOf, resultOf, type Fact } from '../facts/fact'

export const ANSWER_KINDS = ['recall', 'reverse', 'divide', 'match', 'judge', 'dice'] as const
export type AnswerKind = (typeof ANSWER_KINDS)[number]

/** A blank or a time-out is neither right nor a miss. */
export const OUTCOMES = ['right', 'wrong', 'dont-know', 'blank'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** What a child did, as an activity reports it. */
export interface Response {
  kind: AnswerKind
  /** It is a division if, and only if, the kind is `divide`. */
  fact: Fact
  /** The result that was on show, if any. */
  shown: number | null
  /** A number, two factors such as `6x7`, or `true` or `false`. Null when nothing was given or noted. */
  given: string | null
  outcome: Outcome
}

/** A response as it stands in the log. */
export interface Answer extends Response {
  id: string
  studentId: string
  timeMs: number
  /** The local day, as `2026-03-31`. */
  day: string
  activity: string
  gameId: string | null
  sittingId: string | null
  /** The child had help with this fact earlier the same day. */
  assisted: boolean
  /** False for a question in a game or a check that was outside the child's set. */
  inSet: boolean
  firstKeyMs: number | null
  totalMs: number | null
}

export const HELP_KINDS = ['hint', 'correction', 'flash-card'] as const

/** A showing of a fact's answer, which makes that child's later answers to it that day assisted. */
export interface Help {
  kind: (typeof HELP_KINDS)[number]
  fact: Fact
}

/** What one move showed about the students who took part. */
export interface Evidence {
  responses: (Response & { studentId: string } & Partial<Pick<Answer, 'firstKeyMs' | 'totalMs' | 'assisted'>>)[]
  help: (Help & { studentId: string })[]
}

export function isMiss(outcome: Outcome): boolean {
  return outcome === 'wrong' || outcome === 'dont-know'
}

/** Recognition is easier than recall and can be guessed, so it is counted apart. */
export function isRecognition(kind: AnswerKind): boolean {
  return !isRecall(kind) && kind !== 'reverse'
}

/** The child saw a multiplication or a division, and gave its result. Only these tell a fact's speed. */
export function isRecall(kind: AnswerKind): boolean {
  return kind === 'recall' || kind === 'divide'
}

/** Whether a response is marked right or wrong against what arithmetic says, where it holds enough to tell. */
export function isMarkedFalsely({ kind, fact, shown, given, outcome }: Response): boolean {
  if (given === null) return false
  const markedRight = outcome === 'right'
  if (isRecall(kind)) return /^\d+$/.test(given) && markedRight !== (Number(given) === resultOf(fact))
  if (shown === null) return false
  const showsTruth = shown === productOf(fact)
  if (kind === 'judge') return /^(true|false)$/.test(given) && markedRight !== (String(showsTruth) === given)
  return markedRight && !showsTruth
}
