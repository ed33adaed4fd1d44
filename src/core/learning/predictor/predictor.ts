import { factOf, type FactKey } from '../../facts/fact'
import { isMiss, isRecognition } from '../answer'
import { recallOf } from '../typed-response'
import { forecastOf, revised, rounded, type Forecast, type Term } from './belief'
import { CHANGE_BY_TEACHING, GUESS, SPREADS } from './priors'
import {
  NO_AVERAGE,
  type Answered,
  type Asked,
  type Average,
  type ChildFactState,
  type Pieces,
  type PiecesRead,
} from './state'
import { asOf, termsOf } from './terms'

/** About how many of the latest answers each running mean follows. */
const REACH = { schoolPace: 500, childPace: 30, factPace: 3, blanks: 5 }

/** Times beyond these are a key held down, or a child who looked away. */
const SHORTEST_MS = 200
const LONGEST_MS = 30_000

/** The chance that the child gets this question right. */
export function predict(pieces: PiecesRead, asked: Asked): number {
  return forecastFor(termsOf(piecesAsOf(pieces, asked.day), asked), asked).chance
}

/** The chance of typing a result. */
export interface Outlook {
  fact: FactKey
  chance: number
  /** The same once today's corrections and showings have worn off. */
  lastingChance: number
  /** The logarithm of the time that the fact takes, against the child's usual time. 0 if it was never timed. */
  slowness: number
}

export function outlookOf(pieces: PiecesRead, fact: FactKey, { timeMs, day }: Pick<Asked, 'timeMs' | 'day'>): Outlook {
  const assisted = wasHelpedOn(day, pieces.childFact)
  const asked: Asked = { ...recallOf(factOf(fact)), shown: null, assisted, timeMs, day }
  const chance = predict(pieces, asked)
  const isFresh = pieces.childFact.lastTyped?.day === day
  const lastingChance = isFresh ? predict(pieces, { ...asked, assisted: false, timeMs: Infinity }) : chance
  return { fact, chance, lastingChance, slowness: pieces.childFact.pace.value }
}

/** The pieces after one more answer. Those passed in are left as they were. */
export function learn(before: PiecesRead, answer: Answered): Pieces {
  const { school, schoolFact, child, childFact } = piecesAsOf(before, answer.day)
  const blanks = rounded(child.blanks + (Number(answer.outcome === 'blank') - child.blanks) / REACH.blanks)
  const terms = termsOf({ ...before, school, schoolFact, child, childFact }, answer)
  const forecast = forecastFor(terms, answer)

  const after: Pieces = {
    school: { ...school, beliefs: { ...school.beliefs } },
    schoolFact: { beliefs: { ...schoolFact.beliefs } },
    child: { ...child, beliefs: { ...child.beliefs }, blanks, lastDay: child.lastDay ?? answer.day },
    childFact: { ...childFact, beliefs: { ...childFact.beliefs }, lastDay: childFact.lastDay ?? answer.day },
  }
  for (const term of terms) after[term.piece].beliefs[term.name] = revised(term, forecast, answer.outcome === 'right')
  if (!isRecognition(answer.kind)) after.childFact = withPractice(after.childFact, answer)
  return withPace(after, answer)
}

function piecesAsOf(pieces: PiecesRead, day: string): PiecesRead {
  return { ...pieces, child: asOf(pieces.child, day), childFact: asOf(pieces.childFact, day) }
}

function forecastFor(terms: readonly Term[], { kind }: Asked): Forecast {
  return forecastOf(terms, isRecognition(kind) ? GUESS : 0)
}

function wasHelpedOn(day: string, { lastTyped }: ChildFactState): boolean {
  return lastTyped?.day === day && lastTyped.wasHelped
}

function withPractice(state: ChildFactState, { outcome, assisted, timeMs, day }: Answered): ChildFactState {
  const isFirstToday = state.lastTyped?.day !== day
  const wasRecalled = isFirstToday && outcome === 'right' && !assisted
  const { mean, variance } = state.beliefs.knowing ?? { mean: 0, variance: SPREADS.knowing }
  return {
    ...state,
    beliefs: { knowing: { mean, variance: rounded(Math.min(SPREADS.knowing, variance + CHANGE_BY_TEACHING)) } },
    lastTyped: { timeMs, day, wasHelped: assisted || isMiss(outcome) || wasHelpedOn(day, state) },
    daysPractised: state.daysPractised + Number(isFirstToday),
    daysRecalled: isMiss(outcome) ? 0 : state.daysRecalled + Number(wasRecalled),
  }
}

/**
 * A fact is slow only against the child's own pace, so a slow typist is not taken to know less.
 * Echoing a correction is quick, and says nothing.
 */
function withPace(pieces: Pieces, { kind, outcome, assisted, firstKeyMs, totalMs }: Answered): Pieces {
  const ms = firstKeyMs ?? totalMs
  if (ms === null || outcome === 'blank' || assisted) return pieces
  const { school, child, childFact } = pieces
  const logTime = Math.log(Math.min(LONGEST_MS, Math.max(SHORTEST_MS, ms)))
  const schoolPace = followed(school.pace[kind] ?? NO_AVERAGE, logTime, REACH.schoolPace)
  const childPace = followed(child.pace, logTime - schoolPace.value, REACH.childPace)
  const factPace = followed(childFact.pace, logTime - schoolPace.value - childPace.value, REACH.factPace)
  return {
    ...pieces,
    school: { ...school, pace: { ...school.pace, [kind]: schoolPace } },
    child: { ...child, pace: childPace },
    childFact: { ...childFact, pace: factPace },
  }
}

function followed(average: Average, latest: number, reach: number): Average {
  const count = Math.min(reach, average.count + 1)
  return { value: rounded(average.value + (latest - average.value) / count), count }
}
