import { resolve } from 'node:path'
import { Problem } from '../../api/problem'
import { matchesHash } from '../server/lock/secret'
import { backUpAs } from '../server/backups/backups'
import { likelyMatchesOf } from '../server/backups/merge/likely-matches'
import { contentsOf } from '../server/backups/other-copy'
import { mergeFile } from '../server/backups/merge/merge-file'
import { readPin } from '../server/lock/pin'
import type { Command } from './command'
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
  usage: 'merge FILE',
  summary: 'Adds all that a backup, or the data of another PC, has and this copy lacks',
  takesFile: true,
  options: [],
  async run({ file, openStore }) {
    const store = openStore()
    const requirePin = (pinHash: string) => {
      if (pinHash === readPin(store)?.pinHash) return
      const pin = (process.env.TABLEBROOK_COPY_PIN ?? process.env.TABLEBROOK_PIN)?.trim()
      if (!pin || !matchesHash(pin, pinHash)) throw new Problem('commandNeedsCopyPin', { path: file })
    }
    const counts = await mergeFile(store, resolve(file), requirePin, () => {})
    const { erased, changes } = counts
    await printSentences(
      addedSentence(counts),
      erased > 0 && `Erased, as in the other copy: ${counted(erased, 'student')}.`,
      changes === 0 && 'Nothing has changed.',
    )
    if (likelyMatchesOf(store).length > 0) {
      await printNotice('Some classes or children seem to be here twice; the Backups page of the app can join them.')
    }
  },
}
