import { eitherWayRound, familyOf, resultOf, type Fact, type FactKey } from '../facts/fact'
import type { FactKnowledge } from '../learning/practice/knowledge'
import { itemAt } from '../lists'
import { shuffled, type Random } from '../random'

export interface Candidate {
  id: string
  /** Has given an answer in this lesson, in any way. */
  isHeard: boolean
  /** The last day before this lesson on which they were called, or '' if never. */
  lastCalledDay: string
}

export interface Call {
  studentId: string
  lap: number
}

/**
 * Everyone is called once in a lap. Within it, those not yet heard from go first, then those who have waited most
 * days, and chance decides the rest. Null if nobody is there.
 */
export function nextCall(present: readonly Candidate[], calls: readonly Call[], random: Random): Call | null {
  const last = calls.at(-1)
  const lap = last?.lap ?? 1
  const waiting = present.filter(({ id }) => !calls.some((call) => call.lap === lap && call.studentId === id))
  const isNewLap = waiting.length === 0
  const [next] = shuffled(isNewLap ? present : waiting, random).sort(
    (one, other) =>
      Number(one.id === last?.studentId) - Number(other.id === last?.studentId) ||
      Number(one.isHeard) - Number(other.isHeard) ||
      one.lastCalledDay.localeCompare(other.lastCalledDay),
  )
  return next ? { studentId: next.id, lap: lap + Number(isNewLap) } : null
}

/** The class is listening, so a child should usually be right. */
const WANTED_CHANCE = 0.8
/** So many of the latest answers are still in everyone's ears. */
const FRESH_TURNS = 6

export interface Setting {
  /** The facts asked so far in this round, oldest first. */
  asked: readonly FactKey[]
  /** Those that this child has been asked, or has had help with today. */
  spent: readonly FactKey[]
  /** Those of their set that are in the week's tables. */
  ofWeek?: readonly FactKey[]
}

/** A fact from the child's own set that they can probably give, and whose answer will tell the teacher something. */
export function factToAsk(
  known: readonly FactKnowledge[],
  { asked, spent, ofWeek = [] }: Setting,
  random: Random,
): Fact {
  const fresh = asked.slice(-FRESH_TURNS).map(familyOf)
  const costOf = ({ fact, chance, state }: FactKnowledge) =>
    (chance < WANTED_CHANCE ? 2 : 1) * Math.abs(chance - WANTED_CHANCE) +
    (state === 'secure' ? 0.15 : 0) +
    (ofWeek.includes(familyOf(fact)) ? 0 : 0.3) +
    (asked.includes(fact) ? 0.1 : 0) +
    (fresh.includes(familyOf(fact)) ? 0.5 : 0) +
    (spent.includes(fact) ? 0.5 : 0) +
    random() * 0.05
  const ranked = known.map((one) => ({ key: one.fact, cost: costOf(one) })).sort((one, other) => one.cost - other.cost)
  return eitherWayRound(itemAt(ranked, 0).key, random)
}

/**
 * Whether a mark can stand beside a number that the teacher has typed for the same answer. If so the number is what is
 * recorded, since it says more. If not, one of the two was a slip, and only she knows which.
 */
export function agreesWith(mark: 'right' | 'wrong' | 'dont-know', typed: number, fact: Fact): boolean {
  return mark === (typed === resultOf(fact) ? 'right' : 'wrong')
}
