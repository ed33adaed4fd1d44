import { range } from '../lists'
import { keyOf, LARGEST_TABLE, productOf, resultOf, spell, type Fact, type FactKey } from './fact'

/** In order of precedence: the first that fits applies. */
export const CAUSES_IN = {
  multiply: ['rule', 'added', 'swapped', 'step', 'other-fact', 'near'],
  divide: ['subtracted', 'gave-back', 'step-along'],
} as const
export const CAUSES = [...CAUSES_IN.multiply, ...CAUSES_IN.divide] as const
export type Cause = (typeof CAUSES)[number]

const NEAR = 2

const FITS: Record<Cause, (fact: Fact, given: number) => boolean> = {
  rule: ({ a, b }, given) => Math.min(a, b) <= 1 && [0, 1, a, b].includes(given),
  added: ({ a, b }, given) => given === a + b,
  swapped: (fact, given) => digitsOf(given) === digitsOf(productOf(fact)),
  step: (fact, given) => neighboursOf(fact).some((other) => productOf(other) === given),
  'other-fact': (fact, given) => factsMaking(given, fact).length > 0,
  near: (fact, given) => Math.abs(given - productOf(fact)) <= NEAR,
  subtracted: (fact, given) => given === productOf(fact) - fact.a,
  'gave-back': (fact, given) => given === fact.a || given === productOf(fact),
  'step-along': ({ b }, given) => Math.abs(given - b) === 1,
}

/** A class makes the same few slips thousands of times, so each is looked into once. */
const knownCauses = new Map<string, Cause | null>()

/** The likely reason why a child gave this number for the fact. Null if it is right, or if nothing fits. */
export function causeOf(fact: Fact, given: number): Cause | null {
  if (given === resultOf(fact)) return null
  const slip = `${spell(fact)}=${given}`
  let cause = knownCauses.get(slip)
  const causes: readonly Cause[] = CAUSES_IN[fact.isDivision ? 'divide' : 'multiply']
  if (cause === undefined) knownCauses.set(slip, (cause = causes.find((one) => FITS[one](fact, given)) ?? null))
  return cause
}

/** The fact whose result the child gave instead, the likest to the one asked. */
export function factMistakenFor(fact: Fact, given: number): FactKey | null {
  const cause = causeOf(fact, given)
  if (cause !== 'step' && cause !== 'other-fact') return null
  const [low, high] = [Math.min(fact.a, fact.b), Math.max(fact.a, fact.b)]
  const distanceTo = ({ a, b }: Fact) => Math.abs(a - low) + Math.abs(b - high)
  const other =
    neighboursOf(fact).find((neighbour) => productOf(neighbour) === given) ??
    factsMaking(given, fact).toSorted((one, two) => distanceTo(one) - distanceTo(two))[0]
  return other ? keyOf(other) : null
}

function digitsOf(value: number): string {
  return [...String(value)].sort().join('')
}

function neighboursOf({ a, b }: Fact): Fact[] {
  return [-1, 1]
    .flatMap((step) => [
      { a: a + step, b },
      { a, b: b + step },
    ])
    .filter((other) => Math.min(other.a, other.b) >= 1)
}

/** A child who is asked 7×8 has seldom met the elevens, so 55 is no "other fact" to them. */
function factsMaking(result: number, asked: Fact): Fact[] {
  const largest = Math.max(asked.a, asked.b) > 10 ? LARGEST_TABLE : 10
  return range(2, largest)
    .map((a) => ({ a, b: result / a }))
    .filter(({ a, b }) => Number.isInteger(b) && b >= a && b <= largest)
}
