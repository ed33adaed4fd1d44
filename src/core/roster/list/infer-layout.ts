import { range } from '../../lists'
import { aroundComma, withoutNumbering } from '../names'
import { orderShownBy, startsWithGivenName } from './given-names'
import { isClassCode } from './headings'
import { plainLayout, valuesIn, type Layout } from './layout'
import type { Line } from './list'
import { groupIn, isEitherOr, isMark, isNameLike, personIn, shareOf, valueOf } from './words'

export function widthOf(lines: readonly Line[]): number {
  return lines.reduce((widest, { cells }) => Math.max(widest, cells.length), 0)
}

/** The first few cells that hold anything, which is enough to tell what kind of row it is. */
export function filledIn({ cells }: Line, most = 8): string[] {
  const filled: string[] = []
  for (const cell of cells) {
    if (valueOf(cell) && filled.push(cell) === most) break
  }
  return filled
}

/** A column with both children and adults in it, whatever its header says. */
export function roleColumnIn(lines: readonly Line[], besides: readonly (number | null)[]): number | undefined {
  return range(0, widthOf(lines) - 1).find((column) => {
    const values = besides.includes(column) ? [] : valuesIn(lines, column)
    return values.some((value) => groupIn(value) === 'student') && shareOf(values, personIn) > 0.7
  })
}

/** A header in words that we do not know still shows: it has text above columns of numbers, codes or sexes. */
export function looksLikeHeader(first: Line, rest: readonly Line[]): boolean {
  const hasDigit = (text: string) => /[\d@]/.test(text)
  const isAboveDigits = (cell: string, column: number) => {
    const values = valuesIn(rest, column)
    return (
      cell !== '' &&
      values.length >= 2 &&
      (values.every(hasDigit) || (!isMark(cell) && isEitherOr(values) && !first.cells.some(startsWithGivenName)))
    )
  }
  return filledIn(first).length > 1 && !first.cells.some(hasDigit) && first.cells.some(isAboveDigits)
}

/** Finds the columns of a list with no header, from what they hold. */
export function inferLayout(allLines: readonly Line[]): Layout {
  // Titles and totals are short rows, and would blur the picture.
  const wide = allLines.filter((line) => filledIn(line).length > 1)
  const lines = wide.length >= allLines.length / 2 ? wide : allLines
  const columns = range(0, widthOf(lines) - 1)
    .map((column) => ({ column, values: valuesIn(lines, column).map(withoutNumbering) }))
    .filter(({ values }) => values.length > lines.length / 2)
  const repeats = (values: string[]) => values.length >= 3 && new Set(values).size <= Math.max(1, values.length / 3)

  const words = columns.filter(
    ({ values }) =>
      shareOf(values, isNameLike) >= 0.6 && shareOf(values, (value) => groupIn(value) || isMark(value)) < 0.7,
  )
  const varied = words.filter(({ values }) => !repeats(values))
  // Beside names with capitals, a column with none holds log-ins.
  const capitalised = varied.filter(({ values }) => values.some((value) => !/^[a-z.]+$/.test(value)))
  const names = [capitalised, varied, words].find((some) => some.length > 0) ?? []
  const [first, second, third] = names
  const others = columns.filter((column) => !names.includes(column))
  const classes =
    others.find(({ values }) => shareOf(values, isClassCode) > 0.7) ??
    (others.length === 1 ? others.find((column) => words.includes(column) && repeats(column.values)) : undefined)
  const base = { given: 0, family: null, class: classes?.column ?? null }

  if (!first) {
    const lettered = columns.find(({ values }) => values.some((value) => /\p{L}/u.test(value)))
    const layout = plainLayout({ ...base, given: lettered?.column ?? 0, class: null })
    return { ...layout, questions: columns.length > 1 ? ['columns'] : [] }
  }
  const isWhole = ({ values }: typeof first) =>
    shareOf(values, aroundComma) > 0.5 ||
    (shareOf(values, (value) => value.includes(' ')) > 0.8 && values.some(startsWithGivenName))
  if (!second || isWhole(first)) {
    return { ...plainLayout({ ...base, given: first.column }), questions: second && isWhole(second) ? ['columns'] : [] }
  }

  const orderOf = (left: number, right: number) =>
    orderShownBy(lines.map(({ cells }) => [cells[left] ?? '', cells[right] ?? '']))
  const order = orderOf(first.column, second.column)
  if (third && !order && orderOf(first.column, third.column) === 'family-first') {
    const layout = plainLayout({ ...base, given: third.column, family: first.column })
    return { ...layout, secondFamily: second.column, questions: ['columns'] }
  }
  const [given, family] = order === 'family-first' ? [second, first] : [first, second]
  return {
    ...plainLayout({ ...base, given: given.column, family: family.column }),
    questions: [...(third ? (['columns'] as const) : []), ...(order ? [] : (['nameOrder'] as const))],
  }
}
