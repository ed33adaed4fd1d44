import type { Random } from '../random'

export interface DiceSet {
  /** The largest number on each die. The target is the product of its dice. */
  target: number[]
  scoring: number[]
}

export const JUNIOR_DICE: DiceSet = { target: [12], scoring: [6, 6, 6, 3, 3] }
export const SENIOR_DICE: DiceSet = { target: [12, 12], scoring: [6, 6, 6] }

export interface Roll {
  target: number[]
  scoring: number[]
}

export function rollDice(sizes: readonly number[], random: Random): number[] {
  return sizes.map((size) => 1 + Math.floor(random() * size))
}

export function targetOf({ target }: Roll): number {
  return target.reduce((product, die) => product * die, 1)
}

export function isRollOf(set: DiceSet, roll: Roll): boolean {
  const fits = (sizes: number[], dice: number[]) =>
    dice.length === sizes.length &&
    dice.every((die, index) => Number.isInteger(die) && die >= 1 && die <= (sizes[index] ?? 0))
  return fits(set.target, roll.target) && fits(set.scoring, roll.scoring)
}

/** Real dice are read off in any order. Gives them in the set's order, or null if the set cannot show them. */
export function arrangeRoll(set: DiceSet, typed: Roll): Roll | null {
  const arranged = { ...typed, scoring: typed.scoring.toSorted((a, b) => b - a) }
  return [typed, arranged].find((roll) => isRollOf(set, roll)) ?? null
}
