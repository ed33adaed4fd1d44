import { itemAt } from '../../lists'
import { headerOf, holdsNames } from './headers'
import { classIn, isTotal } from './headings'
import { filledIn, inferLayout, looksLikeHeader, widthOf } from './infer-layout'
import { layoutUnder, valuesIn, type Layout } from './layout'
import { MOST_ROWS, type Line } from './list'
import { fold, groupIn, isNameLike, shareOf } from './words'

/** Rows that share a layout. */
export interface Block {
  header: Line | null
  layout: Layout
  lines: Line[]
}

/** One list from top to bottom. A sheet may have several side by side. */
export interface Panel {
  title: Line[]
  blocks: Block[]
}

const LINES_SEARCHED_FOR_HEADER = 60
const LINES_SAMPLED = 200

/** How many of a row's cells are headers that we know, or 0 if it cannot be the header of a class list. */
function headerScore({ cells }: Line, beneath: readonly Line[]): number {
  const headers = cells.map(headerOf)
  const isHeaderOfNames = (cell: string, column: number) => {
    const next = cells[column + 1] ?? ''
    // Neither "Name: | Mrs Patel", nor "Students | 28", nor the role "Student" in a row of data.
    const isLabel =
      next !== '' &&
      !headers[column + 1] &&
      ((cell.endsWith(':') && !next.endsWith(':')) || (/^\d+$/.test(next) && isTotal(`${cell} ${next}`)))
    const isRole = () =>
      groupIn(cell) && cells.length > 1 && shareOf(valuesIn(beneath.slice(0, 10), column), groupIn) > 0.5
    return holdsNames(headers[column] ?? null) && !isLabel && !isRole()
  }
  return cells.some(isHeaderOfNames) ? headers.filter(Boolean).length : 0
}

function findHeader(lines: readonly Line[]): number {
  const candidates = lines
    .slice(0, LINES_SEARCHED_FOR_HEADER)
    .map((line, index) => ({
      index,
      score: headerScore(line, lines.slice(index + 1, index + 11)),
      width: filledIn(line, Infinity).length,
    }))
    .filter(({ score }) => score > 0)
  const strong = candidates.find(({ score }) => score > 1)
  if (strong) {
    // A row such as "Student | | Parent" may stand above the real header.
    const next = candidates.find(({ index }) => index === strong.index + 1)
    return next && next.score > strong.score ? next.index : strong.index
  }
  // A lone "Students" above a wide table is its title.
  const isWide = shareOf(lines, (line) => filledIn(line).length > 1) > 0.5
  const isTitle = ({ index, width }: (typeof candidates)[number]) =>
    isWide && width === 1 && groupIn(lines[index]?.cells.join(' ') ?? '')
  return candidates.filter((one) => !isTitle(one)).sort((one, other) => other.width - one.width)[0]?.index ?? -1
}

/** Carries "Parent" from a merged cell above into each header beneath it. */
function withOwners(header: Line, above: Line | undefined): string[] {
  const owners = above?.row === header.row - 1 && filledIn(above).length > 1 ? above.cells : []
  let owner = ''
  return header.cells.map((cell, column) => {
    if (owners[column]) owner = groupIn(owners[column].replace(/\d/g, '')) ?? ''
    return owner && holdsNames(headerOf(cell)) ? `${owner} ${cell}` : cell || (owners[column] ?? '')
  })
}

/** Whether a row further down is a header again, perhaps of other columns. */
function startsBlock(line: Line, { given, family }: Layout): boolean {
  const nameCells = [given, family].map((column) => line.cells[column ?? given] ?? '')
  if (!nameCells.every((cell) => cell === '' || headerOf(cell))) return false
  const score = headerScore(line, [])
  return score > 1 || (score === 1 && family === null && nameCells[0] !== '' && !groupIn(line.cells.join(' ')))
}

function panelOf(lines: Line[]): Panel {
  const start = findHeader(lines)
  const blockAt = (index: number): Block | null => {
    const header = lines[index]
    if (!header) return null
    const beneath = lines.slice(index + 1, index + LINES_SAMPLED)
    const cells = withOwners(header, lines[index - 1])
    const outline = layoutUnder(cells, [])
    const end = outline ? beneath.findIndex((line) => startsBlock(line, outline)) : -1
    const layout = layoutUnder(cells, end < 0 ? lines.slice(index + 1) : beneath.slice(0, end)) ?? outline
    return layout && { header, layout, lines: [] }
  }

  let block = blockAt(start)
  if (!block) return panelWithoutHeader(lines)
  const blocks = [block]
  for (const [index, line] of lines.entries()) {
    if (index <= start) continue
    const isSameAgain: boolean = line.cells.join() === block.header?.cells.join()
    const next: Block | null = isSameAgain
      ? { ...block, header: line, lines: [] }
      : startsBlock(line, block.layout)
        ? blockAt(index)
        : null
    if (next) blocks.push((block = next))
    else block.lines.push(line)
  }
  return { title: lines.slice(0, start), blocks }
}

/** In a gradebook with no header, the children start where the addresses do. */
function preambleLength(lines: readonly Line[]): number {
  const hasAddress = ({ cells }: Line) => cells.some((cell) => /\w@\w/.test(cell))
  const start = lines.findIndex(hasAddress)
  const isPreamble = start > 0 && start < 8 && isTotal(filledIn(itemAt(lines, start - 1))[0] ?? '')
  return isPreamble ? start : 0
}

function panelWithoutHeader(lines: Line[]): Panel {
  const preamble = preambleLength(lines)
  if (preamble > 0) return { ...panelWithoutHeader(lines.slice(preamble)), title: lines.slice(0, preamble) }
  const start = lines.findIndex((line) => filledIn(line).length > 1)
  const [header, rest] = [lines[start], lines.slice(start + 1)]
  if (!header || start > 5 || !looksLikeHeader(header, rest.slice(0, LINES_SAMPLED))) {
    return { title: [], blocks: [{ header: null, layout: inferLayout(lines.slice(0, LINES_SAMPLED)), lines }] }
  }
  const layout = inferLayout(rest.slice(0, LINES_SAMPLED))
  return {
    title: lines.slice(0, start),
    blocks: [{ header, layout: { ...layout, questions: ['columns'] }, lines: rest }],
  }
}

/** The columns at which lists start: where the whole header repeats, or where each column is headed by a class. */
function panelStarts(lines: readonly Line[]): number[] {
  const at = findHeader(lines)
  const header = lines[at] ?? lines.find((line) => filledIn(line).length > 1)
  if (!header) return [0]
  const filled = header.cells.flatMap((cell, column) => (cell ? [{ word: fold(cell), cell, column }] : []))
  if (at < 0) {
    const beneath = lines.filter(({ row }) => row > header.row)
    const headsNames = ({ cell, column }: (typeof filled)[number]) =>
      classIn(cell) && shareOf(valuesIn(beneath, column), isNameLike) > 0.7
    return filled.every(headsNames) ? filled.map(({ column }) => column) : [0]
  }
  const period = filled.findIndex(({ word }, index) => index > 0 && word === filled[0]?.word)
  const repeats =
    period > 0 &&
    filled.length % period === 0 &&
    filled.every(({ word }, index) => word === filled[index % period]?.word)
  const hasAdults = lines[at - 1]?.cells.some((cell) => (groupIn(cell) ?? 'student') !== 'student')
  return repeats && !hasAdults ? filled.filter((_, index) => index % period === 0).map(({ column }) => column) : [0]
}

export function panelsOf(lines: Line[]): Panel[] {
  const [only] = lines
  // "Ada, Ben, Chloe" on one line.
  if (
    only &&
    lines.length === 1 &&
    filledIn(only, Infinity).length > 2 &&
    filledIn(only, Infinity).every(isNameLike) &&
    headerScore(only, []) === 0
  ) {
    return filledIn(only, Infinity).map((cell) => panelWithoutHeader([{ row: only.row, cells: [cell] }]))
  }
  const starts = panelStarts(lines)
  if (starts.length === 1 || starts.length * lines.length > 2 * MOST_ROWS) return [panelOf(lines)]
  const width = widthOf(lines)
  return starts.map((start, index) => {
    const part = lines.map((line) => ({
      ...line,
      cells: line.cells.slice(start, starts[index + 1] ?? width),
      carried: line.carried?.map((column) => column - start),
    }))
    return panelOf(part.filter(({ cells }) => cells.some(Boolean)))
  })
}
