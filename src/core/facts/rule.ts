import type { Fact } from './fact'

/** In order of precedence: 11×10 is a fact of the ten times table. */
const RULES = [
  [0, 'zero'],
  [1, 'one'],
  [10, 'ten'],
  [11, 'eleven'],
  [12, 'twelve'],
] as const

export interface Rule {
  name: (typeof RULES)[number][1] | 'eleven-apart'
  /** The factor that the rule works on. */
  other: number
}

/** Null for the facts from 2×2 to 9×9, which each have a story. */
export function ruleFor({ a, b }: Fact): Rule | null {
  const rule = RULES.find(([table]) => table === a || table === b)
  if (!rule) return null
  const [table, name] = rule
  const other = table === a ? b : a
  // Writing a number twice only multiplies it by 11 while it has one digit.
  return { name: name === 'eleven' && other > 9 ? 'eleven-apart' : name, other }
}
