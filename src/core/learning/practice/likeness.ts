import { factOf, productOf, type FactKey } from '../../facts/fact'

/** Results this close are easily swapped, as 54 and 56 are. */
const NEAR_RESULT = 2

/** How easily two facts are confused while both are being learnt, from 0 to 3. */
export function likenessOf(oneKey: FactKey, otherKey: FactKey): number {
  const [one, other] = [factOf(oneKey), factOf(otherKey)]
  const sharesTable = [one.a, one.b].some((factor) => factor === other.a || factor === other.b)
  const isOneStepAway = sharesTable && Math.abs(one.a + one.b - other.a - other.b) === 1
  const hasNearResult = Math.abs(productOf(one) - productOf(other)) <= NEAR_RESULT
  return Number(sharesTable) + Number(isOneStepAway) + Number(hasNearResult)
}
