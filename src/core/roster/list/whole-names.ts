import { aroundComma, splitName, type Name, type NameOrder } from '../names'
import { isInCapitals, orderShownBy } from './given-names'
import type { Layout } from './layout'
import { PARTICLE, shareOf } from './words'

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

/** "María José de la Cruz Gil", where a particle goes with the word after it. */
function withTwoFamilyNames(text: string, order: NameOrder): Name | null {
  const words = text.split(' ')
  const ends = words.flatMap((word, index) => (PARTICLE.test(word.toLowerCase()) ? [] : index + 1))
  if (ends.length < 4) return null
  const cut = order === 'given-first' ? ends.at(-3) : ends[1]
  const [before, after] = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')]
  return order === 'given-first' ? { given: before, family: after } : { given: after, family: before }
}

/** Chinese, Japanese and Korean put the family name first. */
const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u

/** An address, a date of birth or a footnote's star, none of which may be stored as part of a name. */
const AFTER_NAME = /(?<=\p{L})(?:[ ,–-]* [<(]?(?:[^\s@]+@[\w-]+\.|\d{1,4}[-/.]\d\d?[-/.]\d\d).*| ?\*+)$/u

/** How to split a column of whole names: by their commas, by their capitals, by the header, or else given name first. */
export function splitterFor(names: readonly string[], layout: Layout, chosen?: NameOrder): Splitter {
  const ofHeader = layout.orderInCell
  const plain = names.filter((name) => name.includes(' ') && !aroundComma(name))
  const hasCommas = names.filter(aroundComma).length > plain.length
  const inCapitals = plain.flatMap((name) => byCapitals(name) ?? []).filter(({ family }) => family.length > 2)
  const hasCapitals = inCapitals.length > plain.length / 2
  const ends = plain.map((name) => [name.slice(0, name.indexOf(' ')), name.slice(name.lastIndexOf(' ') + 1)] as const)

  const ofCapitals = shareOf(inCapitals, ({ order }) => order === 'family-first') > 0.5 ? 'family-first' : 'given-first'
  const stated = hasCapitals ? ofCapitals : ofHeader
  const ofScript = shareOf(plain, (name) => EAST_ASIAN.test(name)) > 0.5 ? 'family-first' : 'given-first'
  const ofPlain = stated ?? orderShownBy(ends) ?? ofScript
  const found = hasCommas ? (ofHeader ?? 'family-first') : ofPlain
  const order = chosen ?? found

  function split(cell: string): Name {
    const text = cell.replace(AFTER_NAME, '')
    const sides = aroundComma(text)
    if (sides && hasCommas && order === 'given-first') return { given: sides[0], family: sides[1] }
    const marked = !sides && hasCapitals && order === found && byCapitals(text)
    if (marked) return { given: marked.given, family: marked.family }
    const plainOrder = hasCommas ? ofPlain : order
    return (layout.hasTwoFamilyNames && !sides && withTwoFamilyNames(text, plainOrder)) || splitName(text, plainOrder)
  }
  return { order, split, isDoubtful: !chosen && !hasCommas && !stated && found === 'family-first' }
}
