import { describe, expect, test } from 'vitest'
import { PRESETS } from '../../src/core/facts/fact-set'
import { DEFAULT_LEARNING } from '../../src/core/learning/settings'
import { openDatabase } from '../../src/main/server/database/open'
import { MIGRATIONS } from '../../src/main/server/database/migrations'
import { editClass, getClass } from '../../src/main/server/school/classes'
import { editStudent, moveStudent, moveUp } from '../../src/main/server/school/roster'
import { readSettings, writeSettings } from '../../src/main/server/school/settings'
import { getStudent } from '../../src/main/server/school/students'
import { exchange, openPc, withOtters } from '../support/copies'
import { DAY_MS, testFolder } from '../support/school'

const TYPING = { firstKeyMs: 900, totalMs: 1200 }

/** Whatever is done at home is done later. */
async function twoPcs(given?) {
  const school = given ?? (await withOtters())
  const home = school.clone()
  school.clock.nowMs += 1000
  home.clock.nowMs += DAY_MS
  return { ...school, school, home }
}

test('a later warm-up on another PC leaves her correction of the name, and the set that she gave', async () => {
  const { school, home, ids } = await twoPcs()
  editStudent(school.store, ids[0], { given: 'Adaeze', ownSet: PRESETS.twoFiveTen })
  editStudent(home.store, ids[0], { typing: TYPING })
  for (const { store } of await exchange(school, home)) {
    expect(getStudent(store, ids[0])).toMatchObject({ given: 'Adaeze', ownSet: PRESETS.twoFiveTen, typing: TYPING })
  }
})

test('of two edits to one field the later wins, though the other PC edited the child again since', async () => {
  const { school, home, ids } = await twoPcs()
  editStudent(school.store, ids[0], { given: 'Adah' })
  editStudent(home.store, ids[0], { given: 'Adaeze' })
  school.clock.nowMs += 2 * DAY_MS
  editStudent(school.store, ids[0], { given: 'Adah', quickMs: 5000 })
  for (const { store } of await exchange(school, home)) {
    expect(getStudent(store, ids[0])).toMatchObject({ given: 'Adaeze', quickMs: 5000 })
  }
})

test('one Learning switch undoes neither another, nor Move up, the deck or archiving', async () => {
  const { school, home, classId, ids } = await twoPcs()
  moveUp(school.store, classId, 'Beavers', [ids[1]])
  const learning = { ...DEFAULT_LEARNING, practiceMinutes: 8 }
  editClass(school.store, classId, { deck: PRESETS.upTo12, isArchived: true, learning })
  editClass(home.store, classId, { learning: { ...DEFAULT_LEARNING, showClock: true } })
  for (const pc of await exchange(school, home)) {
    expect(pc.rosters()).toEqual({ Beavers: ['Ada'] })
    expect(getClass(pc.store, classId)).toMatchObject({
      deck: PRESETS.upTo12,
      isArchived: true,
      learning: { practiceMinutes: 8, showClock: true },
    })
  }
})

test('the options of a game merge one by one', async () => {
  const { school, home } = await twoPcs()
  const { diceOptions } = readSettings(school.store, 'GB')
  writeSettings(school.store, { diceOptions: { ...diceOptions, multiply: true } })
  writeSettings(home.store, { diceOptions: { ...diceOptions, inTurn: true } })
  for (const { store } of await exchange(school, home)) {
    expect(readSettings(store, 'GB').diceOptions).toEqual({ ...diceOptions, multiply: true, inTurn: true })
  }
})

test('a child who is moved to one class, and later to another on a second PC, is in that one alone', async () => {
  const pc = await withOtters()
  const [p, q] = ['P', 'Q'].map((name) => pc.addClass(name, []).classId)
  const { school, home, classId, ids } = await twoPcs(pc)
  moveStudent(school.store, ids[0], classId, p)
  moveStudent(home.store, ids[0], classId, q)
  for (const one of await exchange(school, home)) expect(one.rosters()).toEqual({ Otters: ['Ben'], P: [], Q: ['Ada'] })

  moveStudent(school.store, ids[0], q, p)
  for (const one of await exchange(school, home)) expect(one.rosters()).toEqual({ Otters: ['Ben'], P: ['Ada'], Q: [] })
})

describe('in data of the first release, which has one time for a row', () => {
  const MADE_MS = Date.parse('2026-01-05T09:00:00Z')
  const onDay = (day) => MADE_MS + day * DAY_MS

  function firstRelease({ given = 'Ada', ownSet = null, typing = null, editedMs = MADE_MS, practisedMs = [] }) {
    const folder = testFolder()
    const db = openDatabase(folder.path, MIGRATIONS.slice(0, 9))
    const insert = (table, ...values) =>
      db.prepare(`INSERT INTO ${table} VALUES (${values.map(() => '?')})`).run(...values)
    const json = (value) => value && JSON.stringify(value)
    insert('classes', 'c', 'Otters', json(PRESETS.upTo10), json(DEFAULT_LEARNING), 0, 0, MADE_MS)
    insert('students', 's', given, '', 'fox', json(ownSet), 3000, json(typing), editedMs)
    insert('enrolments', 'c', 's', 'listed', MADE_MS)
    for (const ms of practisedMs) insert('sittings', `at ${ms}`, 's', 'practice', null, null, ms, '2026-01-06', 1, 0, 1)
    db.close()
    return openPc(folder)
  }
  const hers = { given: 'Adaeze', ownSet: PRESETS.twoFiveTen }

  test.each([
    ['with the practice that follows it', [onDay(2) + 9000]],
    ['that was left before any practice', []],
  ])('a later warm-up %s does not outrank her edits', async (_name, practisedMs) => {
    const school = firstRelease({ ...hers, editedMs: onDay(1) })
    const lab = firstRelease({ typing: TYPING, editedMs: onDay(2), practisedMs })
    for (const { store } of await exchange(school, lab)) {
      expect(getStudent(store, 's')).toMatchObject({ ...hers, typing: TYPING })
    }
  })

  test('her edits to a child who had warmed up outrank a later warm-up elsewhere', async () => {
    const school = firstRelease({ ...hers, typing: TYPING, editedMs: onDay(2), practisedMs: [onDay(1)] })
    const lab = firstRelease({ typing: TYPING, editedMs: onDay(3), practisedMs: [onDay(3) + 9000] })
    for (const { store } of await exchange(school, lab)) expect(getStudent(store, 's')).toMatchObject(hers)
  })

  test('edits that a warm-up followed on the same PC outrank a copy that nobody touched', async () => {
    const school = firstRelease({ ...hers, typing: TYPING, editedMs: onDay(2), practisedMs: [onDay(2) + 9000] })
    for (const { store } of await exchange(school, firstRelease({}))) expect(getStudent(store, 's')).toMatchObject(hers)
  })
})
