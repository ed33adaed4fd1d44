import { fullName, matchKey, type Name } from '../roster/names'

/** Without case, accents or punctuation: "Zoë O'Neil-Ray" gives zoe, oneil, ray. */
export function wordsOf(text: string): string[] {
  const plain = matchKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’.]/g, '')
  return plain.split(/[^\p{L}\p{M}\p{N}]+/u).filter(Boolean)
}

/** One letter added, dropped or changed, or two neighbours swapped. */
function isOneSlipApart(one: string, other: string): boolean {
  let at = 0
  while (at < one.length && one[at] === other[at]) at += 1
  const restsAgree = (ofOne: number, ofOther: number) => one.slice(at + ofOne) === other.slice(at + ofOther)
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at] && restsAgree(2, 2)
  return restsAgree(1, 1) || restsAgree(1, 0) || restsAgree(0, 1) || isSwap
}

/** 3 for the same words in any order, 2 for a slip of the keys, 1 for a shortened name, and otherwise 0. */
export function likeness(one: Name, other: Name, wordsIn = (name: Name) => wordsOf(fullName(name))): number {
  const [ours, theirs] = [wordsIn(one), wordsIn(other)]
  if (ours.length === 0 || theirs.length === 0) return fullName(one) === fullName(other) ? 3 : 0
  const [whole, otherWhole] = [ours.join(''), theirs.join('')]
  if (whole === otherWhole || ours.toSorted().join() === theirs.toSorted().join()) return 3
  // Among short names, one letter is the difference between Ada and Ava.
  if (Math.min(whole.length, otherWhole.length) >= 7 && isOneSlipApart(whole, otherWhole)) return 2
  return Number(isShortFor(ours, theirs) || isShortFor(theirs, ours))
}

/** "Ada", "Ada O" and "Ada Okoro" for "Ada May Okoro"; "Sam Lee" for "Samuel Lee". */
function isShortFor([given = '', ...rest]: string[], [longGiven = '', ...longRest]: string[]): boolean {
  if (given === longGiven) return rest.every((word) => longRest.some((long) => long.startsWith(word)))
  return rest.length > 0 && rest.join() === longRest.join() && longGiven.startsWith(given)
}

export interface LikelyPair<Child> {
  one: Child
  other: Child
  /** The names agree in full, and neither has a second match as good. */
  isSure: boolean
}

/** The likeliest first, with each child in one pair at most. */
export function likelyPairs<Child extends Name>(candidates: readonly (readonly [Child, Child])[]): LikelyPair<Child>[] {
  const words = new Map<Name, string[]>(
    [...new Set(candidates.flat())].map((child) => [child, wordsOf(fullName(child))]),
  )
  const alike = candidates
    .map(([one, other]) => ({ one, other, score: likeness(one, other, (name) => words.get(name) ?? []) }))
    .filter(({ score }) => score > 0)
    .sort((first, second) => second.score - first.score)
  const paired = new Set<Child>()
  return alike.flatMap(({ one, other, score }) => {
    if (paired.has(one) || paired.has(other)) return []
    paired.add(one).add(other)
    const asGood = alike.filter(
      (pair) => pair.score === score && [pair.one, pair.other].some((child) => child === one || child === other),
    )
    return [{ one, other, isSure: score === 3 && asGood.length === 1 }]
  })
}
