import type { FutureRows } from '../../../../api/lists'
import { isPlainlyLater } from '../../../../core/clock/spells'
import { localDay } from '../../local-day'
import type { Store } from '../../database/store'
import type { ParsedRow } from './parse-row'

/** Notes the rows of an import that are dated after today, so that it can name them and the desk can put them right. */
export class FutureDates {
  found: FutureRows | undefined
  private readonly now: { startMs: number; day: string }
  private readonly daysByPc = new Map<string, Map<string, number>>()

  constructor(nowMs: number) {
    this.now = { startMs: nowMs, day: localDay(nowMs) }
  }

  /** Gives the spell that the row belongs to, if it is in the future. */
  note({ line, answer: { day, timeMs } }: ParsedRow, pcId: string): string | undefined {
    if (!isPlainlyLater({ day, startMs: timeMs }, this.now)) return undefined
    this.found ??= { count: 0, firstLine: line, firstDay: day }
    this.found.count += 1
    const days = this.daysByPc.get(pcId) ?? new Map<string, number>()
    this.daysByPc.set(pcId, days.set(day, Math.min(timeMs, days.get(day) ?? timeMs)))
    return spellIdOf(pcId, day)
  }

  /** One PC's days follow each other, and so are put right in one step. */
  saveSpells(store: Store): void {
    for (const [pcId, days] of this.daysByPc) {
      let [previousId, previousMs]: [string | null, number | null] = [null, null]
      for (const [day, startMs] of [...days].sort(([, one], [, other]) => one - other)) {
        const id = spellIdOf(pcId, day)
        store.run('INSERT OR IGNORE INTO spells VALUES (?, ?, ?, NULL, ?, ?)', id, previousId, previousMs, day, startMs)
        ;[previousId, previousMs] = [id, startMs]
      }
    }
  }
}

const spellIdOf = (pcId: string, day: string) => `imported ${pcId} ${day}`
