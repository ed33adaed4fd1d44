/**
 * How many things live on the class's river. The first answers each bring one, and 1,600 fill it. Wrong answers count
 * too, so no child holds the class back.
 */
export function classRiverLife(answerCount: number): number {
  return Math.min(answerCount, Math.floor(2 * Math.sqrt(answerCount)))
}
