import { range } from '../lists'
import { keyOf, LARGEST_TABLE, productOf, type Fact, type FactKey } from './fact'

/** In order of precedence: the first that fits applies. */
export const CAUSES = ['rule', 'added', 'swapped', 'step', 'other-fact', 'near'] as const
export type Cause = (typeof CAUSES)[number]

const NEAR = 2
const FACTORS = range(2, LARGEST_TABLE)

const FITS: Record<Cause, (fact: Fact, given: number) => boolean> = {
  rule: ({ a, b }, given) => Math.min(a, b) <= 1 && [0, 1, a, b].includes(given),
  added: ({ a, b }, given) => given === a + b,
  swapped: (fact, given) => haveSameDigits(given, productOf(fact)),
  step: (fact, given) => neighboursOf(fact).some((other) => productOf(other) === given),
  'other-fact': (fact, given) => factsMaking(given, fact).length > 0,
  near: (fact, given) => Math.abs(given - productOf(fact)) <= NEAR,
}

/** The likely reason why a child gave this number for the fact. Null if it is right, or if nothing fits. */
export function causeOf(fact: Fact, given: number): Cause | null {
  return given === productOf(fact) ? null : (CAUSES.find((cause) => FITS[cause](fact, given)) ?? null)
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

function haveSameDigits(one: number, other: number): boolean {
  const digitsOf = (value: number) => [...String(value)].sort().join('')
  // Numbers with the same digits differ by a multiple of nine, which is much quicker to rule out.
  return (one - other) % 9 === 0 && digitsOf(one) === digitsOf(other)
}

function neighboursOf({ a, b }: Fact): Fact[] {
  return [
    { a: a - 1, b },
    { a, b: b - 1 },
    { a: a + 1, b },
    { a, b: b + 1 },
  ].filter((other) => Math.min(other.a, other.b) >= 1)
}

/** A child who is asked 7×8 has seldom met the elevens, so 55 is no "other fact" to them. */
function factsMaking(result: number, asked: Fact): Fact[] {
  const largest = Math.max(asked.a, asked.b) > 10 ? LARGEST_TABLE : 10
  return FACTORS.filter((a) => result % a === 0)
    .map((a) => ({ a, b: result / a }))
    .filter(({ a, b }) => b >= a && b <= largest)
}
