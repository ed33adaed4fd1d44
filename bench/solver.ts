import { approachesTo } from '../src/core/games/dice/senior'
import { waysToMake } from '../src/core/games/dice/solver'
import { itemAt, median, range } from '../src/core/lists'
import { timeMs, type Comparison } from './measure'

const FRAME_MS = 1000 / 60

function distinctRolls(sizes: number[]): number[][] {
  const rolls = sizes.reduce<number[][]>(
    (sofar, size) => sofar.flatMap((roll) => range(1, size).map((die) => [...roll, die])),
    [[]],
  )
  return [...new Map(rolls.map((roll) => [roll.toSorted().join(), roll])).values()]
}

/** Lists every way for every distinct roll and target, in each mode, and gives the slowest by its median of three. */
export function compareSolver(): Comparison {
  const seniorTargets = new Set(distinctRolls([12, 12]).map(([a = 1, b = 1]) => a * b))
  const cases = [
    ...distinctRolls([6, 6, 6, 3, 3]).flatMap((dice) =>
      range(1, 12).flatMap((target) =>
        [false, true].map((multiply) => ({
          name: `${target} from ${dice}${multiply ? ' with ×' : ''}`,
          solve: () => waysToMake(target, dice, multiply),
        })),
      ),
    ),
    ...distinctRolls([6, 6, 6]).flatMap((dice) =>
      [...seniorTargets].map((target) => ({
        name: `senior, ${target} from ${dice}`,
        solve: () => approachesTo(target, dice),
      })),
    ),
  ]
  const timed = cases.map(({ name, solve }) => ({ name, ms: median(range(1, 3).map(() => timeMs(solve))) }))
  const worst = itemAt(
    timed.sort((one, other) => other.ms - one.ms),
    0,
  )
  return {
    what: `The solver’s worst of ${cases.length} cases (${worst.name})`,
    ms: worst.ms,
    baseline: 'one frame',
    baselineMs: FRAME_MS,
  }
}
