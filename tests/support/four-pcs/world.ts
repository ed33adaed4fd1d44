import { copyFileSync } from 'node:fs'
import { mergeStores } from '../../../src/main/server/backups/merge/merge'
import { latestSpell } from '../../../src/main/server/database/clock'
import { Store } from '../../../src/main/server/database/store'
import { ignore } from '../copies'
import { scratchFolder } from '../files'
import { DAY_MS } from '../school'
import { meaningOf } from './meaning'

const START_MS = Date.parse('2026-09-14T14:00:00Z')

/** Real databases on PCs whose clocks can be wrong, and a diary of what the teacher did at which. */
export class World {
  readonly diary = []
  readonly pcs = []
  readonly log = []
  /** By how many days the clock was wrong in each spell. */
  readonly errorDays = new Map()
  realMs = START_MS
  hasClockBeenWrong = false

  /** Its data starts as a copy of the file, and the PC as knowing all that is in the diary. */
  addPc(path) {
    const folder = scratchFolder()
    copyFileSync(path, folder.file('tablebrook.db'))
    const pc = { name: 'ABCD'[this.pcs.length], folder, errorDays: 0, known: new Set(this.diary) }
    pc.store = new Store(folder.path, () => this.realMs + pc.errorDays * DAY_MS)
    // No disk is waited for, since nothing here is killed.
    pc.store.db.exec('PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY')
    this.pcs.push(pc)
    return pc
  }

  say(pc, type, details) {
    const word = { type, at: this.diary.length + 1, ...details }
    this.diary.push(word)
    pc.known.add(word)
    const brief = { ...details, sheet: undefined, question: undefined, when: undefined }
    this.log.push(`    ${type} ${JSON.stringify(brief)}`)
    return word
  }

  meaningAt(pc) {
    return meaningOf(this.diary.filter((word) => pc.known.has(word)))
  }

  /** The moment of what was just done. The spell's id is how the desk will name it, if its date is wrong. */
  when({ store }) {
    return { realMs: this.realMs, clockMs: store.now(), spellId: latestSpell(store).spellId }
  }

  /** Call this after each use of a PC. */
  tick(pc) {
    for (const { id } of pc.store.all('SELECT id FROM spells')) {
      if (!this.errorDays.has(id)) this.errorDays.set(id, pc.errorDays)
    }
    this.realMs += 60_000
  }

  nextDay() {
    this.realMs += DAY_MS - ((this.realMs - START_MS) % DAY_MS)
  }

  /** A merge changes the copy that it reads, and taking that back is much quicker than copying the file. */
  merge(pc, other) {
    this.log.push(`${pc.name} merges ${other.name}`)
    other.store.db.exec('BEGIN')
    try {
      return mergeStores(pc.store, other.store, ignore)
    } finally {
      other.store.db.exec('ROLLBACK')
      pc.known = pc.known.union(other.known)
      this.tick(pc)
    }
  }

  /** All that was done, with names for ids. */
  story() {
    const made = this.diary.filter(({ changes }) => changes?.kind)
    const nameOf = (id) => made.flatMap((word) => (word.id === id ? (word.changes.given ?? word.changes.name) : []))[0]
    return this.log.join('\n').replace(/\w{8}-[\w-]{27}/g, (id) => nameOf(id) ?? id.slice(0, 4))
  }

  close() {
    for (const { store, folder } of this.pcs) {
      store.close()
      folder.remove()
    }
  }
}
