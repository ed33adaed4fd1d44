import { describe, expect, test } from 'vitest'
import { exportAnswers } from '../../src/main/server/import-export/answers/export-answers'
import { importAnswers } from '../../src/main/server/import-export/answers/import-answers'
import { checkDates } from '../../src/main/server/dates/check'
import { confirmToday, datesPutRight, putDatesRight, undoRedating } from '../../src/main/server/dates/redate'
import { factHistory } from '../../src/main/server/figures/history'
import { summariesOf } from '../../src/main/server/figures/summaries'
import { listRosters } from '../../src/main/server/school/roster'
import { saveStep } from '../../src/main/server/play/sittings'
import { codeOf, openPc } from '../support/copies'
import { stepOf } from '../support/steps'
import { answersFile } from '../support/files'

/** A PC seen through one child's 7×8. Each use sets its clock to a day, a minute later in it than the last. */
function watching(pc = openPc()) {
  const { store, clock } = pc
  const ada = () => listRosters(store)[0].students[0].id
  const check = () => checkDates(store)
  const watched = {
    ...pc,
    check,
    on(day, answers = '') {
      clock.nowMs = Date.parse(`${day}T15:00Z`) + (clock.nowMs % 3_600_000) + 60_000
      if (answers && listRosters(store).length === 0) pc.addClass('Otters', ['Ada'])
      if (answers) for (const text of answers.split(' ')) saveStep(store, stepOf(listRosters(store)[0].id, ada(), text))
      return watched
    },
    clone: () => watching(pc.clone()),
    days: () => factHistory(store, ada(), '7x8').map(({ day }) => day),
    state: () => summariesOf(store, ada()).find(({ fact }) => fact === '7x8').state,
    putRight(realDay?, { spellIds, lastDay, likelyDay } = check().misdated[0]) {
      return putDatesRight(store, { spellIds, lastDay, realDay: realDay ?? likelyDay })
    },
    exported: () => [...exportAnswers(store)].join(''),
    read: (text) => importAnswers(store, pc.folder.write('answers.csv', text)),
  }
  return watched
}

const [RIGHT, WRONG] = ['7x8=56', '7x8=54']
const NOTHING_TO_SAY = { question: null, misdated: [] }

/** A miss with the clock 30 days ahead, and then two right days by the right clock. */
const onceAhead = () =>
  watching().on('2026-03-09', '2x2=4').on('2026-04-09', WRONG).on('2026-03-11', RIGHT).on('2026-03-12', RIGHT)

describe('a clock that was 30 days ahead', () => {
  test('freezes no date, and its miss does not keep the fact from becoming secure', () => {
    const pc = onceAhead()
    expect(pc.days()).toEqual(['2026-04-09', '2026-03-11', '2026-03-12'])
    expect(pc.state()).toBe('secure')
  })

  test('is reported with its likely day, put right, and can be undone', () => {
    const pc = onceAhead()
    expect(pc.check().misdated).toMatchObject([
      { kind: 'ahead', answerCount: 1, lastDay: '2026-04-09', likelyDay: '2026-03-11', source: 'thisPc' },
    ])
    const id = pc.putRight('2026-03-10')
    expect(pc.days()).toEqual(['2026-03-10', '2026-03-11', '2026-03-12'])
    expect(pc.check()).toMatchObject(NOTHING_TO_SAY)
    expect(datesPutRight(pc.store)).toEqual([{ id, fromDay: '2026-04-09', toDay: '2026-03-10' }])

    undoRedating(pc.store, id)
    expect(pc.days()[0]).toBe('2026-04-09')
    expect(pc.check().misdated).toHaveLength(1)
  })

  test('is still reported, and still pins nothing, after its date has come', () => {
    const pc = onceAhead().on('2026-04-20', '2x2=4')
    expect(pc.check().misdated).toMatchObject([{ kind: 'ahead', answerCount: 1 }])
    expect(pc.state()).toBe('secure')
  })

  test('is not put right to a day in the future, nor twice by two presses', async () => {
    const pc = onceAhead()
    const [shown] = pc.check().misdated
    expect(await codeOf(() => pc.putRight('2026-03-13'))).toBe('dayInFuture')
    pc.putRight('2026-03-10', shown)
    expect(await codeOf(() => pc.putRight('2026-03-10', shown))).toBe('datesChanged')
    expect(pc.days()[0]).toBe('2026-03-10')
  })

  test('gives no second day: a fact that was right twice on one real day is not secure once that is put right', () => {
    const pc = watching().on('2026-03-09', '2x2=4').on('2026-04-09', RIGHT).on('2026-03-10', RIGHT)
    pc.putRight()
    expect(pc.days()).toEqual(['2026-03-10', '2026-03-10'])
    expect(pc.state()).toBe('another-day')
  })
})

describe('a clock that is a year behind', () => {
  const behind = () => watching().on('2026-03-09', WRONG).on('2025-03-10', RIGHT).on('2025-03-11', RIGHT)

  test('is asked about at once, while its days go on and count after the earlier work', () => {
    const pc = behind()
    expect(pc.check()).toMatchObject({ today: '2025-03-11', question: { kind: 'earlier', lastDay: '2026-03-09' } })
    expect(pc.days()).toEqual(['2026-03-09', '2025-03-10', '2025-03-11'])
    expect(pc.state()).toBe('secure')
  })

  test('has all its days put right in one step once it is set', () => {
    const pc = behind().on('2026-03-16')
    expect(pc.check()).toMatchObject({
      question: null,
      misdated: [{ kind: 'behind', answerCount: 2, firstDay: '2025-03-10', likelyDay: '2026-03-11' }],
    })
    pc.putRight()
    expect(pc.days()).toEqual(['2026-03-09', '2026-03-10', '2026-03-11'])
    expect(pc.check()).toMatchObject(NOTHING_TO_SAY)
  })

  test('from the very first day is asked about when it is set, and can be put right', () => {
    const pc = watching().on('2025-03-09', RIGHT).on('2025-03-10', RIGHT).on('2026-03-11')
    const { question, beforeBreak } = pc.check()
    expect(question).toEqual({ kind: 'later', lastDay: '2025-03-10' })
    pc.putRight(undefined, beforeBreak)
    expect(pc.days()).toEqual(['2026-03-09', '2026-03-10'])
    expect(pc.check()).toMatchObject(NOTHING_TO_SAY)
  })

  test('and was wrongly said to be right is found out when it is set', () => {
    const pc = behind()
    confirmToday(pc.store, '2025-03-11')
    pc.on('2026-03-12')
    confirmToday(pc.store, '2026-03-12')
    expect(pc.check().misdated).toMatchObject([{ kind: 'behind', answerCount: 2, likelyDay: '2026-03-11' }])
  })

  test('and was believed so far as to move the right dates back, can still be put right in one step', () => {
    const pc = behind()
    confirmToday(pc.store, '2025-03-11')
    pc.putRight()
    expect(pc.days()).toEqual(['2025-03-09', '2025-03-10', '2025-03-11'])
    pc.putRight(undefined, pc.on('2026-03-12').check().beforeBreak)
    expect(pc.days()).toEqual(['2026-03-09', '2026-03-10', '2026-03-11'])
    expect(pc.check()).toMatchObject(NOTHING_TO_SAY)
  })
})

test('a first answer a year ahead pins nothing, and is put right once she says which day is today', () => {
  const pc = watching().on('2027-03-09', WRONG).on('2026-03-10', RIGHT).on('2026-03-11', RIGHT)
  expect(pc.state()).toBe('secure')
  expect(pc.check().question).toEqual({ kind: 'earlier', lastDay: '2027-03-09' })
  confirmToday(pc.store, '2026-03-11')
  expect(pc.check().misdated).toMatchObject([{ kind: 'ahead', answerCount: 1, likelyDay: '2026-03-09' }])
  pc.putRight()
  expect(pc.days()).toEqual(['2026-03-09', '2026-03-10', '2026-03-11'])
  expect(pc.check()).toMatchObject(NOTHING_TO_SAY)
})

describe('a merge from a PC whose clock is wrong', () => {
  test.each([
    ['30 days ahead', '2026-04-09', 'ahead'],
    ['a year ahead', '2027-03-10', 'ahead'],
    ['a year behind', '2025-03-10', 'behind'],
  ])('%s leaves this PC’s dates alone, pins nothing, and is put right on both', async (_, day, kind) => {
    const desk = watching().on('2026-03-09', '2x2=4')
    const lab = desk.clone().on(day, WRONG)
    await desk.on('2026-03-10').merge(lab)
    desk.on('2026-03-11', RIGHT).on('2026-03-12', RIGHT)
    expect(desk.days()).toEqual([day, '2026-03-11', '2026-03-12'])
    expect(desk.state()).toBe('secure')
    expect(desk.check()).toMatchObject({ question: null, misdated: [{ kind, answerCount: 1 }] })

    desk.putRight('2026-03-10')
    await lab.on('2026-03-12').merge(desk)
    for (const pc of [desk, lab]) {
      expect(pc.days()).toEqual(['2026-03-10', '2026-03-11', '2026-03-12'])
      expect(pc.check()).toMatchObject(NOTHING_TO_SAY)
    }
  })

  test('moves the dates once when they were put right on both PCs', async () => {
    const desk = onceAhead()
    const lab = desk.clone()
    for (const pc of [desk, lab]) pc.putRight('2026-03-10')
    await desk.merge(lab)
    expect(desk.days()).toEqual(['2026-03-10', '2026-03-11', '2026-03-12'])
  })
})

test('a summer holiday, a few hours’ drift and an import of old answers raise no warning', async () => {
  const pc = watching().on('2026-06-10', RIGHT).on('2026-09-08', RIGHT)
  pc.clock.nowMs -= 3 * 3_600_000
  pc.on('2026-09-08', RIGHT)
  await pc.read(answersFile('Otters,Ada,,2024-03-01T15:00:00Z,quiz,recall,7x8,,56,1,,'))
  expect(pc.check()).toMatchObject(NOTHING_TO_SAY)
})

describe('an answers file', () => {
  test('has its rows in the future named, and they pin no state', async () => {
    const pc = watching().on('2026-03-10')
    const rowOn = (day, given) => `Otters,Ada,,${day}T15:00:00Z,quiz,recall,7x8,,${given},${Number(given === 56)},,`
    const { future } = await pc.read(answersFile(rowOn('2026-03-02', 56), rowOn('2062-03-01', 54)))
    expect(future).toEqual({ count: 1, firstLine: 3, firstDay: '2062-03-01' })
    expect(pc.on('2026-03-10', RIGHT).state()).toBe('secure')
    expect(pc.check().misdated).toMatchObject([{ kind: 'ahead', answerCount: 1, source: 'unknown' }])
    pc.putRight('2026-03-01')
    expect(pc.days()).toEqual(['2026-03-01', '2026-03-02', '2026-03-10'])
  })

  test('that was exported under a wrong clock imports whole, and adds nothing after the dates are put right', async () => {
    const pc = onceAhead().on('2025-03-13', '3x3=9').on('2026-03-14')
    const before = pc.exported()
    const elsewhere = watching().on('2026-03-14')
    expect(await elsewhere.read(before)).toMatchObject({ answers: 5, future: { count: 1, firstDay: '2026-04-09' } })
    expect(elsewhere.days()).toEqual(pc.days())
    expect(elsewhere.state()).toBe('secure')

    pc.putRight('2026-03-10')
    expect(pc.exported()).not.toContain('2026-04-09')
    for (const text of [before, pc.exported()]) {
      for (const one of [pc, elsewhere]) expect(await one.read(text)).toMatchObject({ answers: 0, alreadyThere: 5 })
    }
  })
})
