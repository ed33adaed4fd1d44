import { resolve } from 'node:path'
import { DATE_ORDERS } from '../../api/lists'
import { exportAnswers } from '../server/import-export/answers/export-answers'
import { importAnswers } from '../server/import-export/answers/import-answers'
import { writeWhole } from '../server/files'
import { choiceOption } from './arguments'
import { requireClassNamed, type Command } from './command'
import { addedSentence, counted, printResult, printSentences } from './output'

export const importAnswersCommand: Command = {
  usage: 'import-answers FILE [--date-order day-first|month-first]',
  summary: 'Adds the answers in a CSV file, with their classes and students: all of them, or none',
  takesFile: true,
  options: ['date-order'],
  async run({ file, invocation, openStore }) {
    const dateOrder = choiceOption(invocation, 'date-order', DATE_ORDERS)
    const counts = await importAnswers(openStore(), file, { dateOrder })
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
  async run({ invocation, openStore }) {
    const store = openStore()
    const name = invocation.options.class
    const only = name === undefined ? undefined : requireClassNamed(store, name)
    const texts = exportAnswers(store, only)
    if (invocation.options.out === undefined) {
      for (const text of texts) await printResult(text)
    } else {
      const path = resolve(invocation.options.out)
      await writeWhole(path, texts)
      await printResult(`Wrote ${path}\n`)
    }
  },
}
