import { evaluate, type Snag, type Worked } from './evaluate'
import { isSign, numbersIn, parseSum, tokensOf, type Sum } from './sum'

/** Which signs and brackets a sum may use. */
export type Signs = 'add' | 'multiply' | 'senior'

export const SIGN_KEYS: Record<Signs, string[]> = {
  add: ['+', '-'],
  multiply: ['+', '-', 'x', '(', ')'],
  senior: ['+', '-', 'x', '/', '^', '(', ')'],
}

export type Reading =
  | { fault: 'malformed' | 'no-such-sign' | 'no-such-die' | Snag }
  | ({ fault: null; sum: Sum; places: number[] } & Omit<Extract<Worked, { snag: null }>, 'snag'>)

/**
 * Reads a claim against the dice. `free` holds the places of those that may be used; where two show one number,
 * the earlier in that list is taken.
 */
export function readClaim(text: string, dice: readonly number[], free: readonly number[], signs: Signs): Reading {
  const sum = parseSum(text)
  if (sum === null) return { fault: 'malformed' }
  const usesOtherSign = tokensOf(text).some(
    (token) => (isSign(token) || token === '(') && !SIGN_KEYS[signs].includes(token),
  )
  if (usesOtherSign) return { fault: 'no-such-sign' }

  const places: number[] = []
  for (const number of numbersIn(sum)) {
    const place = free.find((one) => dice[one] === number && !places.includes(one))
    if (place === undefined) return { fault: 'no-such-die' }
    places.push(place)
  }
  const worked = evaluate(sum)
  return worked.snag ? { fault: worked.snag } : { fault: null, sum, places, value: worked.value, steps: worked.steps }
}
