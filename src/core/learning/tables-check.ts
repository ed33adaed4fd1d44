import { byEase } from '../facts/difficulty'
import { factOf, keyFor, keyOf, operationOf, turnedRound, type Fact, type FactKey } from '../facts/fact'
import { range, sumOf } from '../lists'
import { pick, shuffled, type Random } from '../random'

/** The practice questions come first, and are not scored. */
export interface Check {
  practice: Fact[]
  questions: Fact[]
}

const PRACTICE_COUNT = 3
export const QUESTION_COUNT = 25

/** How often each table comes as the first factor in England's Year 4 multiplication tables check. */
const LIMITS = [
  { tables: [2, 10], least: 0, most: 2 },
  { tables: [3, 4, 5, 11], least: 1, most: 3 },
  { tables: [6, 7, 8, 9, 12], least: 2, most: 4 },
].flatMap(({ tables, ...limits }) => tables.map((table) => ({ table, ...limits })))

/** The tables that are taught first, and how often they come together. */
const EARLY = { tables: [2, 5, 10], least: 3, most: 7 }

/** A rehearsal of that check. Its practice questions are from the table of 1, so they give nothing away. */
export function tablesCheck(random: Random): Check {
  const practice = shuffled(range(2, 12), random)
    .slice(0, PRACTICE_COUNT)
    .map((b) => ({ a: 1, b }))
  for (;;) {
    // The second factors may stray by one from the limits. Keeping to the limits themselves is simpler, and within that.
    const questions = pairedUp(drawFactors(random), drawFactors(random))
    if (questions) return { practice, questions: shuffled(questions, random) }
  }
}

/** One factor for each question, within the limits, in a random order. */
function drawFactors(random: Random): number[] {
  const required = LIMITS.flatMap(({ table, least }) => range(1, least).map(() => table))
  const optional = LIMITS.flatMap(({ table, least, most }) => range(least + 1, most).map(() => table))
  for (;;) {
    const factors = [...required, ...shuffled(optional, random)].slice(0, QUESTION_COUNT)
    if (isWithinLimits(factors)) return shuffled(factors, random)
  }
}

/** Null if the last factors left can only repeat a question or turn one round. */
function pairedUp(firsts: readonly number[], seconds: readonly number[]): Fact[] | null {
  const left = [...seconds]
  const questions = new Map<FactKey, Fact>()
  for (const a of firsts) {
    const b = left.find((factor) => !questions.has(keyOf({ a, b: factor })))
    if (b === undefined) return null
    left.splice(left.indexOf(b), 1)
    questions.set(keyOf({ a, b }), { a, b })
  }
  return [...questions.values()]
}

/** The questions that could join these, and make a check that keeps to the limits by either factor. */
export function sparesWithinLimits(others: readonly Fact[]): Fact[] {
  const fitting = (side: 'a' | 'b') =>
    LIMITS.map(({ table }) => table).filter((table) => isWithinLimits([...others.map((fact) => fact[side]), table]))
  const seconds = fitting('b')
  return fitting('a').flatMap((a) => seconds.map((b) => ({ a, b })))
}

function isWithinLimits(factors: readonly number[]): boolean {
  return [...LIMITS.map(({ table, ...limits }) => ({ tables: [table], ...limits })), EARLY].every(
    ({ tables, least, most }) => {
      const times = sumOf(factors, (factor) => Number(tables.includes(factor)))
      return times >= least && times <= most
    },
  )
}

export function sparesInSet(facts: readonly FactKey[]): Fact[] {
  return facts.map(factOf).flatMap((fact) => [fact, turnedRound(fact)])
}

/**
 * The same form for a class's own set. The practice questions are easy ones that are not in the check. A division
 * would give its multiplication away, so where the set has both, every other family is asked as a division instead.
 */
export function checkOfSet(set: FactKey[], random: Random): Check {
  const facts = set.filter((fact) => operationOf(fact) === 'multiply')
  const asked = shuffled([...new Set(facts)], random).slice(0, QUESTION_COUNT)
  const spare = facts.filter((fact) => !asked.includes(fact)).sort(byEase)
  // A small set has none to spare, and may itself be any of these tables.
  const standIns = [1, 0, 2].flatMap((a) => range(1, 12).map((b) => keyOf({ a, b })))
  const practice = [...new Set([...spare, ...standIns])].filter((fact) => !asked.includes(fact))
  const hasDivision = facts.length < set.length
  const mixed = (keys: FactKey[]) =>
    keys.map((key, index) => (hasDivision && index % 2 === 1 && key !== '0x0' ? keyFor('divide', key) : key))
  return {
    practice: mixed(practice.slice(0, PRACTICE_COUNT)).map(factOf),
    questions: (hasDivision ? shuffled(mixed(asked), random) : asked)
      .map(factOf)
      .map((fact) => pick([fact, turnedRound(fact)], random)),
  }
}
