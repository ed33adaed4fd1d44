import type { NameOrder } from '../names'
import type { Block } from './blocks'
import { ClassCheck, type ChildRow } from './check-classes'
import { checkNames } from './check-names'
import { plainLayout, type Layout } from './layout'
import type { ChosenColumns, Doubt, Line, ListChoices, NameQuestion, SkipReason } from './list'
import { RowReader } from './rows'
import { valueOf } from './words'

export function orderOfColumns({ given, family }: Layout): NameOrder {
  return family !== null && family < given ? 'family-first' : 'given-first'
}

function withNames(found: Layout, { given, family = null }: Partial<ChosenColumns>): Layout {
  if (given === undefined) return found
  if (given === found.given && family === found.family) return { ...found, questions: [] }
  const { id, role, statuses, year, listsClasses } = found
  return { ...plainLayout({ given, family, class: found.class }), id, role, statuses, year, listsClasses }
}

function withClass(found: Layout, { class: column, section }: Partial<ChosenColumns>): Layout {
  if (column === undefined) return found
  const isSame = column === found.class
  // Naming the column that was found keeps the year that was found with it.
  const year = isSame && section === undefined ? found.year : undefined
  return { ...found, class: column, section, year, listsClasses: isSame && found.listsClasses }
}

function withOrder(layout: Layout, nameOrder?: NameOrder): Layout {
  if (!nameOrder) return layout
  const questions = layout.questions.filter((question) => question !== 'nameOrder')
  if (layout.family === null || nameOrder === orderOfColumns(layout)) return { ...layout, questions }
  const halves = {
    given: layout.family,
    family: layout.given,
    givenInUse: layout.familyInUse,
    familyInUse: layout.givenInUse,
  }
  return { ...layout, ...halves, questions }
}

/** Gives each child with an empty class cell the class of the child above. */
function filledDown({ block, faults }: ReadBlock): Line[] {
  const above = new Map<number, string>()
  const columns = [block.layout.class, block.layout.section, block.layout.year].flatMap((column) => column ?? [])
  return block.lines.map((line, index) => {
    if (faults[index] === 'heading') above.clear()
    const cells = [...line.cells]
    for (const column of columns) {
      if (valueOf(cells[column])) above.set(column, cells[column] ?? '')
      else if (!faults[index]) cells[column] = above.get(column) ?? ''
    }
    return { ...line, cells: Array.from(cells, (cell = '') => cell) }
  })
}

interface ReadBlock {
  block: Block
  rows: RowReader
  /** For each line, why it is no child's. */
  faults: (SkipReason | null)[]
  children: ChildRow[]
}

function readRows(block: Block, nameOrder?: NameOrder): ReadBlock {
  const rows = new RowReader(block, nameOrder)
  const faults = block.lines.map((line, index) => rows.faultOf(line, index))
  let headingCount = 0
  const children = block.lines.flatMap((line, index) => {
    if (faults[index] === 'heading') headingCount += 1
    return faults[index] ? [] : { line, headingCount }
  })
  return { block, rows, faults, children }
}

function doubtsOfNames({ block, rows, children }: ReadBlock, { columns }: ListChoices): Doubt[] {
  const questions: NameQuestion[] = [...block.layout.questions]
  if (rows.splitter.isDoubtful) questions.push('nameOrder')
  if (columns?.given === undefined && !questions.includes('columns')) {
    const lines = children.map(({ line }) => line)
    const question = checkNames(block, lines, (line) => rows.nameIn(line))
    if (question) questions.push(question)
  }
  return questions.map((question) => ({ question }))
}

/** Reads a block with the teacher's choices, and checks the result where she has made none. */
export function settleBlock(found: Block, choices: ListChoices): ReadBlock & { doubts: Doubt[] } {
  const { columns = {}, nameOrder, blankClass, accepted = [] } = choices
  const layout = withOrder(withClass(withNames(found.layout, columns), columns), nameOrder)
  let read = readRows({ ...found, layout }, nameOrder)

  const ofColumns = columns.class === undefined ? new ClassCheck(read.block, read.children).ofColumns() : null
  const likeliest = ofColumns?.offers[0]?.columns
  if (likeliest) read = readRows({ ...found, layout: withClass(layout, likeliest) }, nameOrder)

  const ofGaps = blankClass ? null : new ClassCheck(read.block, read.children).ofGaps()
  if (ofGaps || blankClass === 'above') read = readRows({ ...read.block, lines: filledDown(read) }, nameOrder)

  const doubts = [...doubtsOfNames(read, choices), ofColumns, ofGaps]
  return { ...read, doubts: doubts.flatMap((doubt) => (doubt && !accepted.includes(doubt.question) ? doubt : [])) }
}
