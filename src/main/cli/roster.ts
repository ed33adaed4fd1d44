import { Problem } from '../../api/problem'
import { range } from '../../core/lists'
import {
  columnLetters,
  MOST_ROWS,
  type ChosenColumns,
  type Reading,
  type Shape,
  type SkipReason,
} from '../../core/roster/list/list'
import { readList } from '../../core/roster/list/read-list'
import { fullName, matchKey, MAX_NAME_LENGTH, NAME_ORDERS, tidy } from '../../core/roster/names'
import { readListFile } from '../server/import-export/spreadsheets/list-file'
import { choiceOption, usageProblem } from './arguments'
import type { Command, CommandContext } from './command'
import { counted, printNotice, printResult, printSentences } from './output'

const REASONS: Record<SkipReason, string> = {
  title: 'a title',
  heading: 'a heading',
  note: 'a note or an instruction',
  total: 'a total',
  staff: 'a member of staff',
  parent: 'a parent or guardian',
  notStudent: 'a role other than student',
  left: 'has left the school',
  noName: 'no name',
  noGivenName: 'no given name',
  repeat: 'the same child as an earlier row',
  tooLong: 'too long to be a name',
  unticked: 'left out',
}

const LETTERS = range(0, 701).map(columnLetters)

function parseColumns(text: string): ChosenColumns {
  const [given = null, family = null, ofClass = null, ...extra] = text
    .split(',')
    .map((letters) => (letters.trim() ? LETTERS.indexOf(letters.trim().toUpperCase()) : null))
  if (given === null || extra.length > 0 || given === family || [given, family, ofClass].includes(-1)) {
    throw usageProblem(
      `--columns is "${text}", but should be the letters of the given name, family name and class, such as B,A,D, or A,,C for whole names`,
    )
  }
  return { given, family, class: ofClass }
}

async function read({ file, invocation }: CommandContext): Promise<Reading> {
  const { sheet: sheetName, columns } = invocation.options
  const choices = {
    nameOrder: choiceOption(invocation, 'name-order', NAME_ORDERS),
    columns: columns ? parseColumns(columns) : undefined,
  }
  const sheets = await readListFile(file)
  const sheet = sheets.find(({ name }) => sheetName && matchKey(name) === matchKey(sheetName))?.name
  if (sheetName && sheet === undefined) {
    const names = sheets.flatMap(({ name }) => (name ? `"${name}"` : []))
    throw usageProblem(
      `There is no sheet called "${sheetName}"; ${names.length > 0 ? `the sheets are ${names.join(', ')}` : 'the file is not a workbook'}`,
    )
  }

  const reading = readList(sheets, { ...choices, sheet })
  const { students, skipped, shape } = reading
  const tooLong = skipped.find(({ reason }) => reason === 'tooLong')
  const detail = [
    !shape && 'it is empty',
    tooLong &&
      `row ${tooLong.row} has a name of more than ${MAX_NAME_LENGTH} characters; shorten it, or take the row out`,
    students.length > MOST_ROWS && `it has more than ${MOST_ROWS.toLocaleString('en')} rows of children; split it`,
    students.length === 0 &&
      !shape?.hasHeader &&
      'no names were found in it; give it a header such as "First name,Last name"',
  ].find(Boolean)
  if (detail) throw new Problem('badList', { detail })
  return reading
}

function columnsText({ columns: { given, family, class: ofClass } }: Shape): string {
  return [given, family, ofClass]
    .map((column) => (column === null ? '' : columnLetters(column)))
    .join()
    .replace(/,+$/, '')
}

/** What the list leaves open, with the option that settles it. */
function doubtIn({ questions, shape, students: [first] }: Reading): string | null {
  if (!shape || !first || questions.length === 0) return null
  const example = `row ${first.row} reads as given name "${first.given}" and family name "${first.family}"`
  return questions.includes('columns')
    ? `It is not clear which columns hold the children's names: ${example} with --columns ${columnsText(shape)}; pass that, or other letters`
    : `It is not clear which name comes first: ${example} with --name-order ${shape.nameOrder}; pass that, or ${NAME_ORDERS.find((order) => order !== shape.nameOrder)}`
}

/** Says what was worked out rather than read from a header. */
async function explain({ shape, sheetsRead, students: [first] }: Reading): Promise<void> {
  if (sheetsRead[0])
    await printNotice(`Read ${sheetsRead.length > 1 ? 'the sheets' : 'the sheet'} "${sheetsRead.join('", "')}".`)
  if (shape && first && !shape.hasHeader && shape.columns.family !== null) {
    await printNotice(
      `The list has no header, so it was read as with --columns ${columnsText(shape)}: the first child is ${fullName(first)}.`,
    )
  }
}

const HOW_TO_READ = '[--sheet NAME] [--columns GIVEN,FAMILY,CLASS] [--name-order given-first|family-first]'

export const readRosterCommand: Command = {
  usage: `read-roster FILE ${HOW_TO_READ}`,
  summary: 'Prints the students in a class list, and the rows that were skipped, as JSON. It stores nothing',
  takesFile: true,
  options: ['sheet', 'columns', 'name-order'],
  async run(context) {
    const reading = await read(context)
    const doubt = doubtIn(reading)
    await (doubt ? printNotice(`${doubt}.`) : explain(reading))
    const students = reading.students.map(({ given, family, classes }) => ({ given, family, classes }))
    const skipped = reading.skipped.map(({ row, reason, sheet }) => ({
      row,
      reason: REASONS[reason] + (reading.sheetsRead.length > 1 ? ` (sheet "${sheet}")` : ''),
    }))
    await printResult(`${JSON.stringify({ students, skipped }, null, 2)}\n`)
  },
}

export const importRosterCommand: Command = {
  usage: `import-roster FILE [--class NAME] ${HOW_TO_READ}`,
  summary: 'Adds the students who are new, in that class where the file names none',
  takesFile: true,
  options: ['class', ...readRosterCommand.options],
  async run(context) {
    const reading = await read(context)
    const { students, skipped } = reading
    const doubt = doubtIn(reading)
    if (doubt) throw usageProblem(doubt)
    if (students.length === 0)
      throw new Problem('badList', { detail: 'it has no students; read-roster shows why its rows are skipped' })

    const className = tidy(context.invocation.options.class ?? '')
    if (className.length > MAX_NAME_LENGTH) throw usageProblem(`--class is longer than ${MAX_NAME_LENGTH} characters`)
    const classless = students.find(({ classes }) => classes.length === 0)
    if (classless && !className)
      throw usageProblem(`Row ${classless.row} names no class, so import-roster needs --class NAME`)

    const arrivals = students.map(({ given, family, classes }) => ({
      given,
      family,
      classes: classes.length > 0 ? classes : [className],
    }))
    const { call } = await context.connect()
    const { added, newClasses, alreadyThere } = await call('command.importRoster', { students: arrivals })
    await explain(reading)
    await printSentences(
      `Added ${counted(added, 'student')} and ${counted(newClasses, 'class', 'classes')}.`,
      alreadyThere > 0 && `Already there: ${counted(alreadyThere, 'student')}.`,
      skipped.length > 0 && `Skipped: ${counted(skipped.length, 'row')}, which read-roster lists.`,
    )
  },
}
