import { factOf, turnedRound, type Fact, type FactKey } from '../facts/fact'
import { sumOf } from '../lists'
import { isMiss, isRecall, isRecognition, type Answer, type Response } from './answer'
import { isAfterHelp, isFromMemory, withStandings, type Countable, type Standing } from './counting'
import { stateAfter, type CountedAnswer, type FactState } from './fact-state'
import { speedOf, type Speed, type Timing, type TypingTime } from './speed'
import { sinceTimeOutIn, timeOutStands, type SinceTimeOut } from './time-outs'
import { trailOf } from './trail'

export interface Score {
  right: number
  outOf: number
}

/** One way in which a child missed a fact. */
export interface Mistake extends Omit<Response, 'fact'> {
  /** Of a division, whose causes depend on which way round it was asked. */
  divisor?: number
  counted: boolean
  times: number
  firstDay: string
  lastDay: string
}

/** Every figure for one child and one fact. Screens and printouts read these, and count nothing themselves. */
export interface FactSummary {
  fact: FactKey
  state: FactState
  wasEverSecure: boolean
  /** A counted miss has been followed by a counted right answer. */
  wasPutRight: boolean
  /** Of the latest counted right recalls that were timed. */
  timings: Timing[]
  sinceTimeOut: SinceTimeOut | null
  /** The counted answers that had no help. */
  accuracy: Score
  /** Its misses count for the state and the causes, and its right answers for nothing. */
  afterHelp: Score
  recognition: Score
  /** Misses that were repeats within a game, or outside the child's set. */
  uncountedMisses: number
  notAnswered: number
  /** Those of them that were in a timed check. */
  timeOuts: number
  /** Everything in the log, counted or not. */
  answerCount: number
  activities: string[]
  /** Most frequent first. */
  mistakes: Mistake[]
  firstDay: string
  lastDay: string
  /** The last day with a typed answer, counted or not. */
  lastPractisedDay: string | null
  /** The first and last day of the counted right answers since the last counted miss. */
  rightRun: { firstDay: string; lastDay: string } | null
}

export type Summable = Countable &
  Pick<Answer, 'shown' | 'given' | 'day'> &
  Partial<Timing & { isTimeOut: boolean; divisor: number }>

/** A fact's speed, with the one way of being slow that needs no timing. */
export type Pace = Speed | 'timed-out'

export const TIMINGS_KEPT = 3
const ENOUGH_FOR_A_CHILD = 3

/** One or two answers give a state, but not one to be sure of. */
export function restsOnFew(summary: FactSummary | undefined): boolean {
  const counted = summary ? summary.accuracy.right + countedMissesIn(summary) : 0
  return counted > 0 && counted < ENOUGH_FOR_A_CHILD
}

export function missesIn(score: Score): number {
  return score.outOf - score.right
}

/** With or without help. The state and the causes rest on these. */
export function countedMissesIn({ accuracy, afterHelp }: Pick<FactSummary, 'accuracy' | 'afterHelp'>): number {
  return missesIn(accuracy) + missesIn(afterHelp)
}

/** Null if the fact was not timed, or the child's speed is switched off. */
export function paceOf(
  { timings, sinceTimeOut }: FactSummary,
  { typing, quickMs }: { typing: TypingTime | null; quickMs: number | null },
): Pace | null {
  return timeOutStands(sinceTimeOut, typing, quickMs) ? 'timed-out' : speedOf(timings, typing, quickMs)
}

/** Takes one child's answers to one fact, oldest first; there is at least one. */
export function summarise(fact: FactKey, history: readonly Summable[]): FactSummary {
  return summariseJudged(fact, withStandings(history))
}

/** The same for some of those answers, which keep the standings that they have among them all. */
export function summariseJudged(fact: FactKey, answers: readonly (Summable & { standing: Standing })[]): FactSummary {
  const counted = answers.filter(({ standing }) => standing === 'counted')
  const misses = answers.filter(({ outcome }) => isMiss(outcome))
  const days = answers.map(({ day }) => day).sort()
  return {
    fact,
    ...courseOf(trailOf(counted)),
    timings: counted
      .filter(({ kind, outcome }) => isRecall(kind) && outcome === 'right')
      .map(({ firstKeyMs = null, totalMs = null }) => ({ firstKeyMs, totalMs }))
      .filter(({ firstKeyMs, totalMs }) => (firstKeyMs ?? totalMs) !== null)
      .slice(-TIMINGS_KEPT),
    sinceTimeOut: sinceTimeOutIn(answers),
    accuracy: scoreOf(answers.filter(isFromMemory)),
    afterHelp: scoreOf(answers.filter(isAfterHelp)),
    recognition: scoreOf(answers.filter(({ standing }) => standing === 'recognition')),
    uncountedMisses: misses.filter(({ standing }) => standing === 'repeat' || standing === 'outside-set').length,
    notAnswered: answers.filter(({ standing }) => standing === 'not-answered').length,
    timeOuts: answers.filter(({ isTimeOut }) => isTimeOut).length,
    answerCount: answers.length,
    activities: [...new Set(answers.flatMap(({ activity }) => activity ?? []))],
    mistakes: groupMistakes(misses),
    firstDay: days[0] ?? '',
    lastDay: days.at(-1) ?? '',
    lastPractisedDay: answers.findLast(({ kind }) => !isRecognition(kind))?.day ?? null,
  }
}

export function scoreOf(answers: readonly Pick<Answer, 'outcome'>[]): Score {
  return { right: answers.filter(({ outcome }) => outcome === 'right').length, outOf: answers.length }
}

export function totalOf(scores: readonly Score[]): Score {
  return { right: sumOf(scores, ({ right }) => right), outOf: sumOf(scores, ({ outOf }) => outOf) }
}

/** The figures that depend on the order of a fact's counted answers, which it takes oldest first. */
export function courseOf(
  counted: readonly CountedAnswer[],
): Pick<FactSummary, 'state' | 'wasEverSecure' | 'wasPutRight' | 'rightRun'> {
  const firstMiss = counted.findIndex(({ right }) => !right)
  const run = counted.slice(counted.findLastIndex(({ right }) => !right) + 1)
  const [first, last] = [run[0], run.at(-1)]
  return {
    ...stateAfter(counted),
    wasPutRight: firstMiss >= 0 && counted.slice(firstMiss).some(({ right }) => right),
    rightRun: first && last ? { firstDay: first.day, lastDay: last.day } : null,
  }
}

/** A division the way round that the child had it. */
export function asAsked(key: FactKey, { divisor }: Pick<Mistake, 'divisor'>): Fact {
  const fact = factOf(key)
  return divisor === undefined || divisor === fact.a ? fact : turnedRound(fact)
}

/** Naming 6×8 or 8×6 for 42 is the same mistake. */
export function mistakeKeyOf({
  kind,
  outcome,
  shown,
  counted,
  given,
  divisor,
}: Omit<Mistake, 'times' | `${string}Day`>): string {
  return JSON.stringify([kind, outcome, shown, counted, divisor, given?.split('x').sort()])
}

function groupMistakes(misses: readonly (Summable & { standing: Standing })[]): Mistake[] {
  const groups = new Map<string, Mistake>()
  for (const { kind, outcome, shown, given, divisor, standing, day } of misses) {
    const mistake = { kind, outcome, shown, given, counted: standing === 'counted', ...(divisor && { divisor }) }
    const key = mistakeKeyOf(mistake)
    const group = groups.get(key) ?? { ...mistake, times: 0, firstDay: day, lastDay: day }
    group.times += 1
    group.lastDay = day
    groups.set(key, group)
  }
  return [...groups.values()].sort((one, other) => other.times - one.times)
}
