import { range } from '../../lists'
import { fullName, type Name } from '../names'
import type { Block } from './blocks'
import { isFamilyName, startsWithGivenName } from './given-names'
import { headerOf } from './headers'
import { widthOf } from './infer-layout'
import { valuesIn } from './layout'
import type { Line, NameQuestion } from './list'
import { fold, groupIn, isEitherOr, isMark, isNameLike, shareOf } from './words'

const ROWS_SAMPLED = 300

/** What is left in a name when a row was not parted into its cells: "Okoro;3A", "Okoro F 8" or "Okoro 3A". */
const OTHER_CELLS = /[;|@<>]|^\S+ \S+ .*\d| \d\d?\p{L}{1,2}$/u

function areOdd(names: readonly Name[]): boolean {
  const isInitial = ({ given }: Name) => /^\p{Cased}\.?$/u.test(given)
  const lastWords = names.map(({ family }) => family.slice(family.lastIndexOf(' ') + 1))
  const endInSex = names.length >= 4 && !lastWords.some((word) => /^$|\./.test(word)) && isEitherOr(lastWords)
  // "Child 1" and "Pupil B" are what a teacher types to keep real names out.
  const real = names.filter(({ given }) => !groupIn(given))
  // As where the column holds a course or a school.
  const areMostlyOneName = names.length >= 5 && new Set(names.map(fullName)).size <= names.length / 3
  return (
    areMostlyOneName ||
    (names.length >= 2 && shareOf(names, isInitial) > 0.3) ||
    (names.length >= 2 && shareOf(names, ({ given }) => isMark(given)) > 0.7) ||
    shareOf(real, (name) => OTHER_CELLS.test(fullName(name))) > 0.5 ||
    endInSex
  )
}

function seemFamilyNames(words: readonly string[]): boolean {
  const count = words.filter(isFamilyName).length
  const givenCount = words.filter(startsWithGivenName).length
  return givenCount === 0 ? count >= (words.length > 2 ? 1 : 2) : count > Math.max(givenCount, words.length / 10)
}

/** Why names of one word may be family names, or may have lost theirs to a column with an unknown header. */
function doubtOfHalves({ header, layout }: Block, lines: readonly Line[], words: string[]): NameQuestion | null {
  const others = range(0, widthOf(lines) - 1)
    .filter((column) => column !== layout.given && column !== layout.class && !headerOf(header?.cells[column] ?? ''))
    .map((column) => valuesIn(lines, column))
    .filter((values) => values.length > lines.length / 2 && new Set(values).size > values.length / 2)
    .filter((values) => shareOf(values, (value) => isNameLike(value) && !value.includes(' ')) > 0.7)
  const hasGivenNames = words.some(startsWithGivenName)
  const isOtherHalf = (values: string[]) =>
    hasGivenNames ? seemFamilyNames(values) : shareOf(values, startsWithGivenName) >= 0.2
  if (others.some(isOtherHalf)) return 'columns'
  if (seemFamilyNames(words)) return 'familyOnly'
  // In French and German, a bare "Nom" or "Name" is usually the family name.
  const label = fold(header?.cells[layout.given] ?? '')
  const isNom = /^noms?\b/.test(label) || (label === 'name' && header?.cells.some((cell) => /klasse/i.test(cell)))
  return isNom && layout.isWhole && !hasGivenNames ? 'familyOnly' : null
}

/** Looks at the names that came out, whatever the header promised. */
export function checkNames(block: Block, children: readonly Line[], nameIn: (line: Line) => Name): NameQuestion | null {
  const lines = children.slice(0, ROWS_SAMPLED)
  const names = lines.map(nameIn)
  if (areOdd(names)) return 'oddNames'
  if (shareOf(names, ({ family }) => !family) < 0.7) return null
  return doubtOfHalves(block, lines, names.map(fullName))
}
