import Fraction from 'fraction.js'
import { signsIn, type Sign, type Sum } from './sum'

/** Why a sum has no value that we will work out. */
export type Snag = 'divides-by-zero' | 'tower' | 'fractional-power' | 'too-big'

export interface WorkedStep {
  left: Fraction
  sign: Sign
  right: Fraction
  result: Fraction
}

export type Worked = { snag: Snag } | { snag: null; value: Fraction; steps: WorkedStep[] }

/** 6^(6×6) is the largest power of three dice. */
const LARGEST_EXPONENT = 36

/** Works a sum out exactly, a step at a time. */
export function evaluate(sum: Sum): Worked {
  if (typeof sum === 'number') return { snag: null, value: new Fraction(sum), steps: [] }
  if (sum.sign === '^' && signsIn(sum.right).includes('^')) return { snag: 'tower' }

  const [left, right] = [evaluate(sum.left), evaluate(sum.right)]
  if (left.snag) return left
  if (right.snag) return right
  const result = apply(left.value, sum.sign, right.value)
  if (typeof result === 'string') return { snag: result }
  const step = { left: left.value, sign: sum.sign, right: right.value, result }
  return { snag: null, value: result, steps: [...left.steps, ...right.steps, step] }
}

function apply(left: Fraction, sign: Sign, right: Fraction): Fraction | Snag {
  switch (sign) {
    case '+':
      return left.add(right)
    case '-':
      return left.sub(right)
    case 'x':
      return left.mul(right)
    case '/':
      return right.equals(0) ? 'divides-by-zero' : left.div(right)
    case '^':
      if (right.d !== 1n) return 'fractional-power'
      if (right.abs().gt(LARGEST_EXPONENT) || left.n * left.d > 10n ** 30n) return 'too-big'
      return left.equals(0) && right.lte(0) ? 'divides-by-zero' : left.pow(right)
  }
}

/** Null for a value that is not a whole number. */
export function wholeNumber(value: Fraction): number | null {
  return value.d === 1n ? value.valueOf() : null
}
