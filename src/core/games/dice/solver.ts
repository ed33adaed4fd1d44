import { itemAt, range } from '../../lists'
import { numbersIn, type Sum } from './sum'
import { wayOf } from './way'

export interface Way {
  sum: string
  /** The numbers that it uses. */
  dice: number[]
}

interface Part {
  sum: Sum
  value: number
}

/** Dice as the bits of a number. */
type Group = number

/**
 * Every way to make the target from any of the dice, the simplest first.
 * Sums are built as sets of terms and products as sets of factors, so five dice give some thousands, not millions.
 */
export function waysToMake(target: number, dice: readonly number[], multiply: boolean): Way[] {
  const builder = new PartBuilder(dice, multiply)
  const ways = new Map<string, Way>()
  for (const group of withoutLikes(range(1, 2 ** dice.length - 1), dice)) {
    for (const { sum, value } of [...builder.terms(group), ...builder.sums(group)]) {
      if (value !== target) continue
      const way = wayOf(sum)
      if (!ways.has(way)) ways.set(way, { sum: way, dice: numbersIn(sum) })
    }
  }
  const signsOfDifficulty = ({ sum }: Way) => sum.length + (sum.match(/[-x]/g)?.length ?? 0)
  return [...ways.values()].sort(
    (one, other) => one.dice.length - other.dice.length || signsOfDifficulty(one) - signsOfDifficulty(other),
  )
}

/** The simplest of the ways that use the most dice. */
export function wayWithMostDice(ways: readonly Way[]): Way | undefined {
  return ways.find(({ dice }) => dice.length === ways.at(-1)?.dice.length)
}

/** Groups that show the same numbers give the same sums, so one of them is enough. */
function withoutLikes(groups: readonly Group[], dice: readonly number[]): Group[] {
  const handOf = (group: Group) =>
    dice
      .filter((_, index) => group & (1 << index))
      .sort()
      .join()
  return [...Map.groupBy(groups, handOf).values()].map((alike) => itemAt(alike, 0))
}

/** The ways to part a group in two, with its lowest die always in the first, so that no order comes twice. */
function splitsOf(group: Group, dice: readonly number[]): [Group, Group][] {
  const others = group - (group & -group)
  const rests: Group[] = []
  for (let rest = others; rest > 0; rest = (rest - 1) & others) rests.push(rest)
  return withoutLikes(rests, dice).map((rest) => [group - rest, rest])
}

function remembered(build: (group: Group) => Part[]): (group: Group) => Part[] {
  const known: Part[][] = []
  return (group) => (known[group] ??= build(group))
}

/** Each method gives the parts that use exactly the dice of a group. */
class PartBuilder {
  private readonly dice: readonly number[]
  private readonly multiply: boolean

  constructor(dice: readonly number[], multiply: boolean) {
    this.dice = dice
    this.multiply = multiply
  }

  /** A die or a product. */
  readonly terms = remembered((group) => [...this.single(group), ...this.products(group)])

  /** Two or more terms, of which at least one is added. */
  readonly sums = remembered((group) => {
    const sums: Part[] = []
    for (const [first, rest] of splitsOf(group, this.dice)) {
      for (const term of this.terms(first)) {
        for (const others of [...this.terms(rest), ...this.sums(rest)]) {
          sums.push(combine(term, '+', others), combine(others, '-', term))
          // Taking away a mixed sum is the same as adding its opposite, which is already there.
          if (isAllAdded(others.sum)) sums.push(combine(term, '-', others))
        }
      }
    }
    return sums
  })

  private readonly products = remembered((group) =>
    (this.multiply ? splitsOf(group, this.dice) : []).flatMap(([first, rest]) => {
      const others = [...this.terms(rest), ...this.sums(rest)]
      return [...this.single(first), ...this.sums(first)].flatMap((factor) =>
        others.map((other) => combine(factor, 'x', other)),
      )
    }),
  )

  private single(group: Group): Part[] {
    const value = this.dice[Math.log2(group)]
    return value === undefined ? [] : [{ sum: value, value }]
  }
}

function combine(left: Part, sign: '+' | '-' | 'x', right: Part): Part {
  const value = sign === 'x' ? left.value * right.value : left.value + (sign === '+' ? right.value : -right.value)
  return { sum: { sign, left: left.sum, right: right.sum }, value }
}

function isAllAdded(sum: Sum): boolean {
  return (
    typeof sum === 'number' || sum.sign === 'x' || (sum.sign === '+' && isAllAdded(sum.left) && isAllAdded(sum.right))
  )
}
