import { JUNIOR_DICE, rollDice, targetOf } from '../games/dice/roll'
import { waysToMake } from '../games/dice/solver'
import type { Random } from '../random'

/** A roll for a printed practice table. */
export interface RolledTable {
  target: number
  dice: number[]
  /** The simplest way with one die, with two, and so on. Null for a row that has none. */
  ways: (string | null)[]
}

/** Different rolls, each with at most one row that has no way. Without that one, no target could be over 6. */
export function rollTables(count: number, multiply: boolean, random: Random): RolledTable[] {
  const tables = new Map<string, RolledTable>()
  while (tables.size < count) {
    const roll = { target: rollDice(JUNIOR_DICE.target, random), scoring: rollDice(JUNIOR_DICE.scoring, random) }
    const [target, dice] = [targetOf(roll), roll.scoring]
    const all = waysToMake(target, dice, multiply)
    const ways = dice.map((_, row) => all.find((way) => way.dice.length === row + 1)?.sum ?? null)
    if (ways.filter((way) => way === null).length <= 1)
      tables.set([target, dice.toSorted()].join(), { target, dice, ways })
  }
  return [...tables.values()]
}
