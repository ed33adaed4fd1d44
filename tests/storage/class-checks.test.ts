import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { percentOnFullMarks } from '../../src/core/check/class-checks'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { DEFAULT_LEARNING } from '../../src/core/learning/settings'
import { DAY_MS, testFolder } from '../support/school'
import { openRoom } from '../support/sittings'

function openClass(names) {
  const room = openRoom({ names })
  const { classId, ids, store, served } = room
  const files = testFolder()

  /** The first answers are wrong and the next blank. Gives the facts that lost a mark. */
  async function sitCheck(place, { wrong = 0, blank = 0, stopAfter = 25, pauses = 0, kind = 'national' } = {}) {
    store.run('UPDATE classes SET learning_json = ?', JSON.stringify({ ...DEFAULT_LEARNING, check: kind }))
    room.clock.nowMs += 60_000
    const screen = await room.sit({ activity: 'check' }, ids[place])
    while (screen.view.part === 'practice') await screen.send('next').then(() => screen.answer())
    await screen.send('next')
    for (let pause = 0; pause < pauses; pause += 1) await screen.send({ type: 'pause', isOwn: true })
    const lost = []
    for (let index = 0; index < stopAfter; index += 1) {
      const { a, b } = (await screen.send('next')).fact
      if (index < wrong + blank) lost.push(`${Math.min(a, b)}x${Math.max(a, b)}`)
      await (index >= wrong && index < wrong + blank ? screen.send('blank') : screen.answer(Number(index < wrong)))
    }
    return lost
  }

  async function importCheck(given, day, right, asked = 25) {
    const rows = factsIn(PRESETS.upTo12)
      .slice(-asked)
      .map((fact, index) => {
        const [a, b] = fact.split('x').map(Number)
        return `Otters,${given},,${day}T12:00:${10 + index}Z,check,recall,${fact},${index < right ? `${a * b},1` : '1,0'}`
      })
    writeFileSync(
      files.file('in.csv'),
      ['class,given,family,time,activity,kind,fact,answer,correct', ...rows].join('\n'),
    )
    await served.command().call('command.importAnswers', { path: files.file('in.csv') })
  }

  async function csv() {
    const desk = served.window({ askWhereToSave: async () => files.file('out.csv') })
    await desk.call('exports.save', { request: { kind: 'checks', classId, from: null, to: null }, fileName: 'a' })
    return readFileSync(files.file('out.csv'), 'utf8').trim().split('\n')
  }

  const figures = (period = {}) => room.call('checks.ofClass', { classId, from: null, to: null, ...period })
  return { ...room, sitCheck, importCheck, csv, figures }
}

test('the mean, full marks and lost marks are of those who sat a whole timed check, on each day and at their latest', async () => {
  const { ids, clock, sitCheck, figures } = openClass(['Ada', 'Ben', 'Cy', 'Dee'])
  const [, ben, cy] = [
    await sitCheck(0, { wrong: 5 }),
    await sitCheck(1, { wrong: 9 }),
    await sitCheck(2, { blank: 3 }),
  ]
  clock.nowMs += 7 * DAY_MS
  await sitCheck(0)

  const { days, latest } = await figures()
  expect(days).toMatchObject([
    { day: '2026-03-10', satCount: 3, mean: 19.3, fullMarksCount: 0, notSatIds: [ids[3]] },
    { day: '2026-03-17', satCount: 1, mean: 25, fullMarksCount: 1, notSatIds: ids.slice(1), lostMarks: [] },
  ])
  expect(latest).toMatchObject({ satCount: 3, mean: 21, fullMarksCount: 1, notSatIds: [ids[3]] })
  const timesIn = (lost, fact) => lost.filter((one) => one === fact).length
  expect(latest.lostMarks).toHaveLength(new Set([...ben, ...cy]).size)
  for (const { fact, ...marks } of latest.lostMarks)
    expect(marks).toEqual({ wrong: timesIn(ben, fact), timedOut: timesIn(cy, fact) })
  const totals = latest.lostMarks.map(({ wrong, timedOut }) => wrong + timedOut)
  expect(totals).toEqual(totals.toSorted((one, other) => other - one))

  expect((await figures({ to: '2026-03-16' })).latest.mean).toBe(19.3)
  expect((await figures({ from: '2026-03-18' })).latest).toMatchObject({ satCount: 0, mean: null, notSatIds: ids })
})

test('any other check is listed with its reason, and moves no figure', async () => {
  const { ids, sitCheck, importCheck, figures } = openClass(['Ada', 'Ben'])
  await importCheck('Ben', '2026-03-02', 12, 12)
  await sitCheck(0, { wrong: 4 })
  await sitCheck(0, { wrong: 1 })
  for (const how of [{ stopAfter: 24 }, { pauses: 2 }, { kind: 'own-timed' }, { kind: 'own-untimed' }])
    for (const place of [0, 1]) await sitCheck(place, how)

  const { children, latest } = await figures()
  const others = ['unfinished', 'untimed', 'own-set', 'own-set']
  expect(children.map(({ checks }) => checks.map(({ aside }) => aside))).toEqual([
    ['sat-again', null, ...others],
    ['other-length', ...others],
  ])
  expect(latest).toMatchObject({ satCount: 1, mean: 24, fullMarksCount: 0, notSatIds: [ids[1]] })
})

test('imported checks count, and the spreadsheet has the same figures with names as text', async () => {
  const { sitCheck, importCheck, csv } = openClass(['=Ada', 'Ben', 'Cy'])
  await importCheck('Ben', '2026-03-02', 24)
  await sitCheck(0)
  await sitCheck(2, { stopAfter: 3 })
  expect(await csv()).toEqual([
    'Given name,Family name,Class,Latest,2026-03-02,2026-03-10,Not counted',
    "'=Ada,,Otters,25,,25,",
    'Ben,,Otters,24,24,,',
    'Cy,,Otters,Not sat,,,2026-03-10: 3 of 3 (unfinished)',
    ',,,,,,',
    'Sat it,,,2,1,1,',
    'Mean out of 25,,,24.5,24.0,25.0,',
    'Full marks,,,1,0,1,',
    'Full marks (%),,,50,0,100,',
    'Marks lost on 12x12,,,1,1,0,',
  ])
})

test.each([
  [0, 0, null],
  [2, 3, 67],
  [299, 300, 99],
  [3, 3, 100],
])('%i of %i on full marks is %s per cent', (fullMarksCount, satCount, percent) => {
  expect(percentOnFullMarks({ fullMarksCount, satCount })).toBe(percent)
})
