export type Pair = readonly [string, string]

/** A word on two records: that they are one, or that they are not. */
export interface Verdict {
  ids: Pair
  /** The record that is to stand for both. With none, the lesser id does. */
  keptId: string | null
  isUndone: boolean
  orderMs: number
}

/** A join that takes effect, between the two records that stood for its ends until then. */
export interface Fold {
  verdict: Verdict
  absorbedId: string
  survivorId: string
}

/**
 * The joins that are in force, in the order given. One that would bring together two records which she has since
 * parted is left out, so that an undo holds even if another PC joined them by way of a third.
 */
export function foldsOf(verdicts: readonly Verdict[]): Fold[] {
  const partings = verdicts.filter(({ isUndone }) => isUndone)
  const links = new Map<string, string>()
  const survivorOf = (id: string): string => {
    const next = links.get(id)
    return next === undefined ? id : survivorOf(next)
  }
  const survivorsAt = (ids: Pair) => ids.map(survivorOf).sort()
  return verdicts.flatMap((verdict) => {
    const [one = '', other = ''] = survivorsAt(verdict.ids)
    const isParted = ({ ids, orderMs }: Verdict) =>
      orderMs > verdict.orderMs && String(survivorsAt(ids)) === String([one, other])
    if (verdict.isUndone || one === other || partings.some(isParted)) return []
    const survivorId = verdict.keptId === null ? one : survivorOf(verdict.keptId)
    const absorbedId = survivorId === one ? other : one
    links.set(absorbedId, survivorId)
    return [{ verdict, absorbedId, survivorId }]
  })
}

/** For each record that was joined to others, directly or not, the one that stands for them all. */
export function survivorsOf(folds: readonly Fold[]): Map<string, string> {
  const survivors = new Map<string, string>()
  for (const { absorbedId, survivorId } of folds.toReversed()) {
    survivors.set(absorbedId, survivors.get(survivorId) ?? survivorId)
  }
  return survivors
}

/** Every pair of records that these pairs connect, the lesser id first. */
export function connectedPairs(pairs: readonly Pair[]): Pair[] {
  const survivors = survivorsOf(foldsOf(pairs.map((ids) => ({ ids, keptId: null, isUndone: false, orderMs: 0 }))))
  return [...Map.groupBy(survivors.keys(), (id) => survivors.get(id) ?? id)].flatMap(([least, others]) => {
    const ids = [least, ...others.sort()]
    return ids.flatMap((one, index) => ids.slice(index + 1).map((other): Pair => [one, other]))
  })
}
