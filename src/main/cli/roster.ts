import { MATCH_RULES, type ImportedByCommand } from '../../api/lists'
import { Problem } from '../../api/problem'
import { itemAt } from '../../core/lists'
import { BLANK_CLASSES, MOST_ROWS, type Reading, type SkipReason } from '../../core/roster/list/list'
import { readList } from '../../core/roster/list/read-list'
import { accentedAmong, fullName, matchKey, MAX_NAME_LENGTH, NAME_ORDERS, tidy } from '../../core/roster/names'
import { readListFile } from '../server/import-export/spreadsheets/list-file'
import { choiceOption, usageProblem } from './arguments'
import type { Command, CommandContext } from './command'
import { namingTheOption, printEncodingNotice } from './encoding'
import { counted, printNotice, printResult, printSentences } from './output'
import { columnsText, doubtsIn, parseColumns } from './roster-doubts'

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
  hidden: 'hidden in the spreadsheet',
  tooLong: 'too long to be a name',
  unticked: 'left out',
}

async function read({ file, invocation }: CommandContext): Promise<Reading> {
  const { sheet: sheetName, columns, encoding } = invocation.options
  const choices = {
    nameOrder: choiceOption(invocation, 'name-order', NAME_ORDERS),
    blankClass: choiceOption(invocation, 'blank-class', BLANK_CLASSES),
    columns: columns ? parseColumns(columns) : undefined,
  }
  const sheets = await readListFile(file, encoding).catch(namingTheOption)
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
  if (!shape) throw new Problem('listEmpty')
  if (tooLong) throw new Problem('listNameTooLong', { row: tooLong.row, most: MAX_NAME_LENGTH })
  if (students.length > MOST_ROWS) throw new Problem('listTooManyRows')
  if (students.length === 0 && !shape.hasHeader) throw new Problem('listHasNoNames')
  const guessed = sheets[0]?.guessedEncoding
  if (guessed) {
    const names = accentedAmong(students.flatMap((student) => [fullName(student), ...student.classes]))
    await printEncodingNotice({ encoding: guessed, names })
  }
  return reading
}

/** What became of a row that is neither plainly new nor plainly there. */
function noticeOf(row: string, { newness, lookalike, isTaken }: ImportedByCommand['plan'][number]): string | null {
  if (newness === 'removed') return `${row} was removed from the class earlier, and was not brought back.`
  if (newness === 'moved') return `${row} was moved to another class earlier, and was not brought back.`
  if (!lookalike) return null
  const { from } = lookalike
  const child = fullName(lookalike) + (from ? ` of "${from.className}"` : '')
  if (!isTaken)
    return `${row} was added as a new child, but may be ${child}. If so, undo the import at the teacher's desk; --matches same takes such rows for the same child.`
  return `${row} was taken to be ${child}${from?.canLeave ? ', who has changed class' : ''}; --matches new adds such rows as new children.`
}

/** Says what was worked out rather than read from a header. */
async function explain({ shape, sheetsRead, skipped, students: [first] }: Reading): Promise<void> {
  const hidden = skipped.filter(({ reason }) => reason === 'hidden').length
  if (hidden > 0) await printNotice(`Left out ${counted(hidden, 'row')} that the spreadsheet hides.`)
  if (sheetsRead[0])
    await printNotice(`Read ${sheetsRead.length > 1 ? 'the sheets' : 'the sheet'} "${sheetsRead.join('", "')}".`)
  if (shape && first && !shape.hasHeader && shape.columns.family !== null) {
    await printNotice(
      `The list has no header, so it was read as with --columns ${columnsText(shape.columns)}: the first child is ${fullName(first)}.`,
    )
  }
}

const HOW_TO_READ =
  '[--sheet NAME] [--columns GIVEN,FAMILY,CLASS] [--name-order given-first|family-first] [--blank-class above|none] [--encoding NAME]'

export const readRosterCommand: Command = {
  usage: `read-roster FILE ${HOW_TO_READ}`,
  summary: 'Prints the students in a class list, and the rows that were skipped, as JSON. It stores nothing',
  takesFile: true,
  options: ['sheet', 'columns', 'name-order', 'blank-class', 'encoding'],
  async run(context) {
    const reading = await read(context)
    const doubts = doubtsIn(reading)
    await (doubts.length > 0 ? printNotice(doubts.map(({ message }) => message).join('\n')) : explain(reading))
    const students = reading.students.map(({ given, family, classes }) => ({ given, family, classes }))
    const skipped = reading.skipped.map(({ row, reason, sheet }) => ({
      row,
      reason: REASONS[reason] + (reading.sheetsRead.length > 1 ? ` (sheet "${sheet}")` : ''),
    }))
    await printResult(`${JSON.stringify({ students, skipped }, null, 2)}\n`)
  },
}

export const importRosterCommand: Command = {
  usage: `import-roster FILE [--class NAME] [--matches same|new] ${HOW_TO_READ}`,
  summary: 'Adds the students who are new, in that class where the file names none',
  takesFile: true,
  options: ['class', 'matches', ...readRosterCommand.options],
  async run(context) {
    const reading = await read(context)
    const { students, skipped } = reading
    const matches = choiceOption(context.invocation, 'matches', MATCH_RULES)
    const doubts = doubtsIn(reading)
    // `--columns` settles several at once, so none may go unsaid.
    for (const { message } of doubts.slice(1)) await printNotice(message)
    if (doubts[0]) throw doubts[0]
    if (students.length === 0) throw new Problem('listHasNoStudents')

    const className = tidy(context.invocation.options.class ?? '')
    if (className.length > MAX_NAME_LENGTH) throw usageProblem(`--class is longer than ${MAX_NAME_LENGTH} characters`)
    const classless = students.find(({ classes }) => classes.length === 0)
    if (classless && !className) throw new Problem('listNeedsClass', { row: classless.row })

    const arrivals = students.map(({ given, family, classes }) => ({
      given,
      family,
      classes: classes.length > 0 ? classes : [className],
    }))
    const { call } = await context.connect()
    const { added, newClasses, changedClass, alreadyThere, plan } = await call('command.importRoster', {
      students: arrivals,
      matches,
    })
    await explain(reading)
    for (const [index, student] of students.entries()) {
      const notice = noticeOf(`${fullName(student)} (row ${student.row})`, itemAt(plan, index))
      if (notice) await printNotice(notice)
    }
    const away = plan.filter(({ newness }) => newness === 'removed' || newness === 'moved').length
    await printSentences(
      `Added ${counted(added, 'student')} and ${counted(newClasses, 'class', 'classes')}.`,
      changedClass > 0 && `Changed class: ${counted(changedClass, 'student')}.`,
      alreadyThere > 0 && `Already there: ${counted(alreadyThere, 'student')}.`,
      away > 0 && `Removed or moved earlier: ${counted(away, 'student')}.`,
      skipped.length > 0 && `Skipped: ${counted(skipped.length, 'row')}, which read-roster lists.`,
    )
  },
}
