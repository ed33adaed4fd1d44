import { randomUUID } from 'node:crypto'
import { termOf, weeksAfter } from '../../../core/learning/weeks'
import type { Store } from '../database/store'
import { giveSettings, saveGroup, setAdults } from './groups'
import { setWeeks, thisMonday } from './weeks'

const TERM = { tables: [4, 8, 6, 7, 9], weeksEach: 2, weeksGone: 6 }

/** Gives the sample class a term that has reached the 7s, a second adult, and a saved group with no stories. */
export function planSampleClass(store: Store, classId: string, studentIds: string[]): void {
  setWeeks(store, classId, termOf(weeksAfter(thisMonday(store), -TERM.weeksGone), TERM.tables, TERM.weeksEach))
  setAdults(store, { classId, adults: 2 })
  saveGroup(store, { classId, groupId: randomUUID(), name: 'Kingfishers', studentIds })
  giveSettings(
    store,
    studentIds.map((studentId) => ({ studentId, comforts: { noStories: true } })),
  )
}
