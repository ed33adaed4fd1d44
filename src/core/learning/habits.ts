import { causeOf, CAUSES, factMistakenFor, type Cause } from '../facts/cause'
import { factOf, parseFact, type FactKey } from '../facts/fact'
import { sumOf } from '../lists'
import { isRecall, type Response } from './answer'
import { asAsked, countedMissesIn, type FactSummary } from './fact-summary'
import type { Speed } from './speed'

/** Why a miss happened. `unexplained` is one that no cause fits, or whose answer was not noted. */
export const REASONS = [...CAUSES, 'dont-know', 'unexplained'] as const
export type Reason = (typeof REASONS)[number]

/** A child's counted misses of one fact with one number. */
export interface WrongNumber {
  fact: FactKey
  /** Of a division. */
  divisor?: number
  given: number
  times: number
}

export interface Habit {
  cause: Cause
  times: number
  /** All of the child's counted misses. */
  outOf: number
  /** Most frequent first. */
  examples: WrongNumber[]
}

export interface Confusion extends WrongNumber {
  /** The fact whose result the child gives. */
  other: FactKey
  /** The child's counted misses of this fact. */
  outOf: number
}

/** Mostly right, but slow on these of the facts that were timed. */
export interface Slowness {
  facts: FactKey[]
  timedCount: number
}

export interface Causes {
  reasons: Record<Reason, number>
  habits: Habit[]
  confusions: Confusion[]
}

const LEAST_TIMES = 3
const MOSTLY_RIGHT = 0.8

/** About how often any slip near the result fits each of these causes. The other three seldom fit by luck. */
const FITS_BY_LUCK: Partial<Record<Cause, number>> = { step: 0.25, 'other-fact': 0.4, near: 0.2 }

type Dated = WrongNumber & { days: string[] }

/** The number that the child took the fact to make. A missing factor names none. */
export function numberGivenIn({ kind, outcome, shown, given }: Omit<Response, 'fact'>): number | null {
  if (outcome !== 'wrong' || given === null) return null
  if (isRecall(kind)) return /^\d+$/.test(given) ? Number(given) : null
  return kind === 'reverse' && parseFact(given) ? shown : null
}

export function reasonFor(miss: Response): Reason {
  if (miss.outcome === 'dont-know') return 'dont-know'
  const given = numberGivenIn(miss)
  return (given !== null && causeOf(miss.fact, given)) || 'unexplained'
}

/** Reads counted misses alone, with or without help. */
export function causesOf(summaries: readonly FactSummary[]): Causes {
  const reasons = noReasons()
  const wrongNumbers: Dated[] = []
  const confusions: Confusion[] = []
  for (const summary of summaries) {
    const fact = factOf(summary.fact)
    for (const mistake of summary.mistakes)
      if (mistake.counted) reasons[reasonFor({ ...mistake, fact: asAsked(summary.fact, mistake) })] += mistake.times
    for (const wrong of wrongNumbersOf(summary)) {
      const outOf = countedMissesIn(summary)
      const other = isPattern([wrong], outOf) && factMistakenFor(fact, wrong.given)
      if (other) confusions.push({ ...undated(wrong), other, outOf })
      wrongNumbers.push(wrong)
    }
  }
  confusions.sort(byTimes)

  const outOf = sumOf(summaries, countedMissesIn)
  const isConfusion = (wrong: Dated) =>
    confusions.some(({ fact, given }) => fact === wrong.fact && given === wrong.given)
  const restOutOf = outOf - timesIn(confusions)
  const byCause = Map.groupBy(wrongNumbers, (wrong) => causeOf(asAsked(wrong.fact, wrong), wrong.given))
  const habits = CAUSES.flatMap((cause) => {
    const misses = byCause.get(cause) ?? []
    // Mixing up two facts is no habit of giving other facts' results, so the rest must show it too.
    const rest = misses.filter((wrong) => !isConfusion(wrong))
    if (!isPattern(misses, outOf) || !isPattern(rest, restOutOf)) return []
    if (!isBeyondLuck(timesIn(rest), restOutOf, FITS_BY_LUCK[cause] ?? 0)) return []
    return { cause, times: timesIn(misses), outOf, examples: misses.toSorted(byTimes).map(undated) }
  })
  return { reasons, habits, confusions }
}

export function slownessOf(
  speeds: Partial<Record<FactKey, Speed>>,
  totals: Pick<FactSummary, 'accuracy' | 'afterHelp' | 'notAnswered'>,
): Slowness | null {
  const timed = Object.keys(speeds) as FactKey[]
  const facts = timed.filter((fact) => speeds[fact] === 'slow')
  const isSlow = facts.length >= LEAST_TIMES && facts.length * 2 >= timed.length
  const [right, misses] = [totals.accuracy.right, countedMissesIn(totals)]
  // A blank is no miss, but a child who leaves most questions blank is not mostly right.
  const isMostlyRight = right >= (right + misses) * MOSTLY_RIGHT && right > misses + totals.notAnswered
  return isSlow && isMostlyRight ? { facts, timedCount: timed.length } : null
}

export function noReasons(): Causes['reasons'] {
  return Object.fromEntries(REASONS.map((reason) => [reason, 0])) as Causes['reasons']
}

/** Three such misses, on two days, that make up half of all. */
function isPattern(misses: readonly Dated[], outOf: number): boolean {
  const times = timesIn(misses)
  return times >= LEAST_TIMES && times * 2 >= outOf && new Set(misses.flatMap(({ days }) => days)).size >= 2
}

/** More than three standard deviations above what luck would give. */
function isBeyondLuck(times: number, outOf: number, chance: number): boolean {
  return times > outOf * chance + 3 * Math.sqrt(outOf * chance * (1 - chance))
}

export function wrongNumbersOf({ fact, mistakes }: FactSummary): Dated[] {
  const found = new Map<string, Dated>()
  for (const mistake of mistakes) {
    const { counted, divisor, times, firstDay, lastDay } = mistake
    const given = counted ? numberGivenIn(mistake) : null
    if (given === null) continue
    const wrong = found.get(`${divisor} ${given}`) ?? { fact, ...(divisor && { divisor }), given, times: 0, days: [] }
    found.set(`${divisor} ${given}`, { ...wrong, times: wrong.times + times, days: [...wrong.days, firstDay, lastDay] })
  }
  return [...found.values()]
}

function undated({ fact, divisor, given, times }: Dated): WrongNumber {
  return { fact, ...(divisor && { divisor }), given, times }
}

const timesIn = (misses: readonly { times: number }[]) => sumOf(misses, ({ times }) => times)
const byTimes = (one: WrongNumber, other: WrongNumber) => other.times - one.times
