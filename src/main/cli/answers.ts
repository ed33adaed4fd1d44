import { resolve } from 'node:path'
import { DATE_ORDERS } from '../../api/lists'
import { guessEncoding } from '../server/import-export/spreadsheets/large-file'
import { choiceOption } from './arguments'
import type { Command } from './command'
import { namingTheOption, printEncodingNotice } from './encoding'
import { addedSentence, counted, printResult, printSentences } from './output'

export const importAnswersCommand: Command = {
  usage: 'import-answers FILE [--date-order day-first|month-first] [--encoding NAME]',
  summary: 'Adds the answers in a CSV file, with their classes and students: all of them, or none',
  takesFile: true,
  options: ['date-order', 'encoding'],
  async run({ file, invocation, connect }) {
    const dateOrder = choiceOption(invocation, 'date-order', DATE_ORDERS)
    const { call } = await connect()
    const { encoding } = invocation.options
    const counts = await call('command.importAnswers', { path: file, dateOrder, encoding }).catch(namingTheOption)
    const guess = encoding ? null : await guessEncoding(file)
    if (guess) await printEncodingNotice(guess)
    const { alreadyThere, ofErasedStudents, future } = counts
    await printSentences(
      addedSentence(counts),
      alreadyThere > 0 && `Already there: ${counted(alreadyThere, 'answer')}.`,
      ofErasedStudents > 0 && `Left out because the student was erased: ${counted(ofErasedStudents, 'answer')}.`,
      future !== undefined &&
        `Dated in the future: ${counted(future.count, 'answer')}, the first on line ${future.firstLine} (${future.firstDay}). The teacher's desk offers to put the dates right.`,
    )
  },
}

export const exportAnswersCommand: Command = {
  usage: 'export-answers [--class NAME] [--out FILE]',
  summary: 'Prints the answers in order, or writes them to FILE, as CSV that imports again to the same thing',
  takesFile: false,
  options: ['class', 'out'],
  async run({ invocation, connect }) {
    const { class: name, out } = invocation.options
    const { call } = await connect()
    const classId = name === undefined ? null : (await call('command.findClass', { name })).id
    const path = out === undefined ? null : resolve(out)
    await call('command.exportAnswers', { classId, path })
    if (path !== null) await printResult(`Wrote ${path}\n`)
  },
}
