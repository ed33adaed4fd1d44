import { aroundComma, splitName, type Name, type NameOrder } from '../names'
import { isInCapitals, orderShownBy } from './given-names'
import { shareOf } from './words'

export interface Splitter {
  order: NameOrder
  /** Only the names themselves suggest that the family name comes first. */
  isDoubtful: boolean
  split: (text: string) => Name
}

/** "DE LA TOUR Marie Anne" or "Marie Anne DE LA TOUR". */
function byCapitals(text: string): (Name & { order: NameOrder }) | null {
  const words = text.split(' ')
  const [start, end] = [words.findIndex(isInCapitals), words.findLastIndex(isInCapitals) + 1]
  const [before, after] = [words.slice(0, start), words.slice(end)]
  if (start < 0 || !/\p{Ll}/u.test([...before, ...after].join(''))) return null
  if (after.length === 0) return { given: before.join(' '), family: words.slice(start).join(' '), order: 'given-first' }
  // What stands before the capitals can only be a particle, as in "de GAULLE Charles".
  if (/\p{Lu}/u.test(before.join(''))) return null
  return { given: after.join(' '), family: words.slice(0, end).join(' '), order: 'family-first' }
}

/** How to split a column of whole names: by their commas, by their capitals, by the header, or else given name first. */
export function splitterFor(names: readonly string[], ofHeader: NameOrder | null, chosen?: NameOrder): Splitter {
  const plain = names.filter((name) => name.includes(' ') && !aroundComma(name))
  const hasCommas = names.filter(aroundComma).length > plain.length
  const inCapitals = plain.flatMap((name) => byCapitals(name) ?? []).filter(({ family }) => family.length > 2)
  const hasCapitals = inCapitals.length > plain.length / 2
  const ends = plain.map((name) => [name.slice(0, name.indexOf(' ')), name.slice(name.lastIndexOf(' ') + 1)] as const)

  const ofCapitals = shareOf(inCapitals, ({ order }) => order === 'family-first') > 0.5 ? 'family-first' : 'given-first'
  const stated = hasCapitals ? ofCapitals : ofHeader
  const ofPlain = stated ?? orderShownBy(ends) ?? 'given-first'
  const found = hasCommas ? (ofHeader ?? 'family-first') : ofPlain
  const order = chosen ?? found

  function split(text: string): Name {
    const sides = aroundComma(text)
    if (sides && hasCommas && order === 'given-first') return { given: sides[0], family: sides[1] }
    const marked = !sides && hasCapitals && order === found && byCapitals(text)
    return marked ? { given: marked.given, family: marked.family } : splitName(text, hasCommas ? ofPlain : order)
  }
  return { order, split, isDoubtful: !chosen && !hasCommas && !stated && found === 'family-first' }
}
