import type { Answer, AnswerKind } from '../answer'
import type { Belief } from './belief'

/** All that is known of a question before the child answers it. A prediction reads nothing else of its row. */
export type Asked = Pick<Answer, 'kind' | 'fact' | 'shown' | 'assisted' | 'timeMs' | 'day'>

export type Answered = Asked & Pick<Answer, 'outcome' | 'firstKeyMs' | 'totalMs'>

/** By name. One that no answer has touched yet is absent, and stands at its prior. */
export type Beliefs = Record<string, Belief>

/** A mean that follows the latest values. */
export interface Average {
  value: number
  count: number
}

export interface SchoolState {
  beliefs: Beliefs
  /** The usual logarithm of the time taken. */
  pace: Partial<Record<AnswerKind, Average>>
}

export interface SchoolFactState {
  beliefs: Beliefs
}

export interface ChildState {
  beliefs: Beliefs
  /** Above 0 if slower than the school. */
  pace: Average
  /** The recent share of questions left blank. */
  blanks: number
  lastDay: string | null
}

export interface ChildFactState {
  beliefs: Beliefs
  /** Above 0 if slower than this child usually is. */
  pace: Average
  lastDay: string | null
  /** The latest typed answer. Only those come with teaching. */
  lastTyped: { timeMs: number; day: string; wasHelped: boolean } | null
  daysPractised: number
  /** Days that began with an unassisted right answer, since the last miss. */
  daysRecalled: number
}

/** The four pieces of the predictor's state that bear on one child and one fact. Each is plain JSON. */
export interface Pieces {
  school: SchoolState
  schoolFact: SchoolFactState
  child: ChildState
  childFact: ChildFactState
}

/** A division also reads the child's piece for its multiplication, and leaves that as it is. */
export type PiecesRead = Pieces & { multiplication?: ChildFactState | undefined }

export const NO_AVERAGE: Average = { value: 0, count: 0 }

export const NO_HISTORY: Pieces = {
  school: { beliefs: {}, pace: {} },
  schoolFact: { beliefs: {} },
  child: { beliefs: {}, pace: NO_AVERAGE, blanks: 0, lastDay: null },
  childFact: { beliefs: {}, pace: NO_AVERAGE, lastDay: null, lastTyped: null, daysPractised: 0, daysRecalled: 0 },
}
