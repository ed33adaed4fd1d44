import { numbersIn, parseSum, writeSum, type Sum } from './sum'

/**
 * One spelling for all the sums that are the same way: the same terms or factors in any order, with any needless
 * brackets. Takes a sum of + − × alone. Larger parts come first, and what is added before what is taken away.
 */
export function wayOf(sum: Sum): string {
  return writeSum(inOrder(sum))
}

export function isSameWay(one: string, other: string): boolean {
  return wayOf(parseSum(one) ?? 0) === wayOf(parseSum(other) ?? 0)
}

function inOrder(sum: Sum): Sum {
  if (typeof sum === 'number') return sum
  if (sum.sign === 'x') return sorted(factorsOf(sum)).reduce((left, right) => ({ sign: 'x', left, right }))
  const added = sorted(termsOf(sum, true)).reduce((left, right) => ({ sign: '+', left, right }))
  return sorted(termsOf(sum, false)).reduce<Sum>((left, right) => ({ sign: '-', left, right }), added)
}

function factorsOf(sum: Sum): Sum[] {
  return typeof sum !== 'number' && sum.sign === 'x' ? [...factorsOf(sum.left), ...factorsOf(sum.right)] : [sum]
}

/** The terms that end up added, or those that end up taken away: in 6−(3−1) the 1 is added. */
function termsOf(sum: Sum, added: boolean): Sum[] {
  if (typeof sum === 'number' || sum.sign === 'x') return added ? [sum] : []
  return [...termsOf(sum.left, added), ...termsOf(sum.right, sum.sign === '+' ? added : !added)]
}

function sorted(parts: Sum[]): Sum[] {
  return parts
    .map(inOrder)
    .map((part) => ({ part, size: numbersIn(part).length, text: writeSum(part) }))
    .sort((one, other) => other.size - one.size || (one.text < other.text ? 1 : -1))
    .map(({ part }) => part)
}
