import type { Random } from '../../random'

export interface DiceSet {
  /** The largest number on each die. The target is the product of its dice. */
  target: number[]
  scoring: number[]
}

export const ORDINARY_SIDES = 6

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

function isRollOf(set: DiceSet, roll: Roll): boolean {
  const fits = (sizes: number[], dice: number[]) =>
    dice.length === sizes.length &&
    dice.every((die, index) => Number.isInteger(die) && die >= 1 && die <= (sizes[index] ?? 0))
  return fits(set.target, roll.target) && fits(set.scoring, roll.scoring)
}

/** A classroom may have no dice that run only to 3, so ordinary ones can stand in for them. */
function withOrdinaryDice(set: DiceSet): DiceSet {
  return { ...set, scoring: set.scoring.map(() => ORDINARY_SIDES) }
}

export function isPlayable(set: DiceSet, roll: Roll): boolean {
  return isRollOf(withOrdinaryDice(set), roll)
}

/** The dice that a roll was made with: the set's own, unless only ordinary ones can show it. */
export function diceBehind(set: DiceSet, roll: Roll): DiceSet {
  return roll.scoring.length === 0 || isRollOf(set, roll) ? set : withOrdinaryDice(set)
}
