import type { Command } from './command'
import { changeSentence, copySentence } from './merge-report'
import { addedSentence, counted, printNotice, printSentences } from './output'

export const backupCommand: Command = {
  usage: 'backup FILE',
  summary: 'Writes a checked copy of all the data',
  takesFile: true,
  options: [],
  async run({ file, connect }) {
    const { call } = await connect()
    const { classes, answers } = await call('command.backUp', { path: file })
    await printSentences(
      `Backed up ${counted(classes, 'class', 'classes')} and ${counted(answers, 'answer')} to ${file}.`,
    )
  },
}

export const mergeCommand: Command = {
  usage: 'merge FILE|FOLDER',
  summary: 'Brings in the work of a backup, the data of another PC, or a folder of them',
  takesFile: true,
  options: [],
  async run({ file, connect }) {
    const { call } = await connect()
    const pin = (process.env.TABLEBROOK_COPY_PIN ?? process.env.TABLEBROOK_PIN ?? '').trim()
    const counts = await call('command.merge', { path: file, pin })
    const { erased, changes, details, copies, isOneCopy, hasLikelyMatches } = counts
    await printSentences(
      addedSentence(counts),
      erased > 0 && `Erased, as in the other copy: ${counted(erased, 'student')}.`,
      changes === 0 && 'Nothing has changed.',
    )
    for (const change of details) await printSentences(changeSentence(change))
    for (const copy of isOneCopy ? [] : copies) {
      await (copy.problem ? printNotice : printSentences)(copySentence(copy, Date.now()))
    }
    if (hasLikelyMatches) {
      await printNotice('Some classes or children seem to be here twice; the Backups page of the app can join them.')
    }
  },
}
