import { resolve } from 'node:path'
import { Problem } from '../../api/problem'
import { matchesHash } from '../server/lock/secret'
import { backUpAs } from '../server/backups/backups'
import { likelyMatchesOf } from '../server/backups/merge/likely-matches'
import { contentsOf } from '../server/backups/other-copy'
import { mergeFile } from '../server/backups/merge/merge-file'
import { databasePathOf } from '../server/database/open'
import { readPin } from '../server/lock/pin'
import type { Command } from './command'
import { changeSentence, copySentence } from './merge-report'
import { addedSentence, counted, printNotice, printSentences } from './output'

export const backupCommand: Command = {
  usage: 'backup FILE',
  summary: 'Writes a checked copy of all the data',
  takesFile: true,
  options: [],
  async run({ file, openStore }) {
    const store = openStore()
    await backUpAs(store, resolve(file))
    const { classes, answers } = contentsOf(store)
    await printSentences(
      `Backed up ${counted(classes.length, 'class', 'classes')} and ${counted(answers, 'answer')} to ${file}.`,
    )
  },
}

export const mergeCommand: Command = {
  usage: 'merge FILE|FOLDER',
  summary: 'Brings in the work of a backup, the data of another PC, or a folder of them',
  takesFile: true,
  options: [],
  async run({ file, openStore }) {
    const store = openStore()
    const requirePin = (pinHash: string) => {
      if (pinHash === readPin(store)?.pinHash) return
      const pin = (process.env.TABLEBROOK_COPY_PIN ?? process.env.TABLEBROOK_PIN)?.trim()
      if (!pin || !matchesHash(pin, pinHash)) throw new Problem('commandNeedsCopyPin', { path: file })
    }
    const path = resolve(file)
    const counts = await mergeFile(store, path, requirePin, () => {})
    const { erased, changes, details, copies } = counts
    await printSentences(
      addedSentence(counts),
      erased > 0 && `Erased, as in the other copy: ${counted(erased, 'student')}.`,
      changes === 0 && 'Nothing has changed.',
    )
    for (const change of details) await printSentences(changeSentence(change))
    const isOneCopy = copies.every((copy) => [path, databasePathOf(path)].includes(copy.path))
    for (const copy of isOneCopy ? [] : copies) {
      await (copy.problem ? printNotice : printSentences)(copySentence(copy, store.now()))
    }
    if (likelyMatchesOf(store).length > 0) {
      await printNotice('Some classes or children seem to be here twice; the Backups page of the app can join them.')
    }
  },
}
