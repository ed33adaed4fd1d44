import { PRESETS, TABLE_FACTS } from '../../../src/core/facts/fact-set'
import { range } from '../../../src/core/lists'
import { answersFile } from '../../support/files'
import { expect, type App } from './app'

/** Sixty letters. */
export const LONG_NAME = 'Wolfeschlegelsteinhausenbergerdorffeatherstonehaughcholmonde'

const MARCH = range(0, 15).map((day) => `2026-03-${String(day + 2).padStart(2, '0')}`)

const row = (name, day, rest) => `Otters,${name},${day}T12:00:00Z,quiz,${rest}`
const right = (name, day, a, b, times = ',') => row(name, day, `recall,${a}x${b},,${a * b},1,${times}`)
const said = (name, day, a, b, given) => row(name, day, `recall,${a}x${b},,${given},0,,`)

const factsOf = (from, to) => range(from, to).flatMap((a) => range(a, to).map((b) => [a, b]))

/** The fullest page there can be: every fact to 12 missed in several ways, with habits, timings and many days. */
function everyMiss(name) {
  return factsOf(0, 12).flatMap(([a, b], index) => [
    right(name, MARCH[0], a, b, '9000,9500'),
    ...range(1, 5).map((day) => said(name, MARCH[((index + day) % 15) + 1], a, b, a * b === a + b ? a * b + 1 : a + b)),
    ...[`recall,${a}x${b},,?`, `reverse,${a}x${b},155,11`, `judge,${a}x${b},${a * b},false`, `recall,${a}x${b},,`].map(
      (rest) => row(name, MARCH[15], `${rest},0,,`),
    ),
    ...(a >= 10 && b > 10 ? range(1, 12).map((day) => said(name, MARCH[day], a, b, 81)) : []),
  ])
}

const twice = (name, facts) => [0, 1].flatMap((day) => facts.map(([a, b]) => right(name, MARCH[day], a, b)))

async function launchWith(app: App, rows) {
  expect(app.cli('import-answers', app.folder.write('answers.csv', answersFile(...rows))).stderr).toBe('')
  await app.launch()
  const [{ id: classId }] = await app.call('classes.list')
  return classId
}

/** A full page of children, each of whom has 1,035 of 1,036 answers right. */
export async function openBusyClass(app: App) {
  const days = range(1, 23).map((day) => `2026-03-${String(day).padStart(2, '0')}`)
  const rows = range(1, 24).flatMap((number) => [
    said(`Pupil ${number},`, '2026-02-27', 7, 8, 54),
    ...days.flatMap((day) => factsOf(2, 10).map(([a, b]) => right(`Pupil ${number},`, day, a, b))),
  ])
  await app.reload(`/desk/${await launchWith(app, rows)}/reports`)
}

/**
 * Forty children. Ada knows everything, 李伟 the 7 times table, and Ivo all of it but one fact's second day.
 * نور gives 54 for 7×8, the pupils missed it once, and the two Sams have answered nothing.
 */
export async function openPrintTab(app: App) {
  const sevens = range(2, 10).map((b) => [7, b])
  const rows = [
    ...everyMiss(`${LONG_NAME},${LONG_NAME}`),
    ...twice('Ada,Byron', factsOf(2, 10)),
    said('李伟,', '2026-03-01', 7, 8, 54),
    ...twice('李伟,', sevens),
    ...twice('Ivo,', sevens).slice(0, -1),
    ...MARCH.slice(0, 3).map((day) => said('نور,حداد', day, 7, 8, 54)),
    ...range(1, 33).map((number) => said(`Pupil ${number},`, MARCH[0], 7, 8, 54)),
  ]
  const classId = await launchWith(app, rows)
  const [{ students }] = await app.call('classes.list')
  const ownSet = { ...PRESETS.upTo12, switchedOn: TABLE_FACTS, switchedOff: ['0x0'] }
  await app.call('students.setOwnSet', { studentId: students.find(({ given }) => given === LONG_NAME).id, ownSet })
  await app.call('students.add', { classId, students: range(1, 2).map(() => ({ given: 'Sam', family: '' })) })
  await app.reload(`/desk/${classId}/reports`)
  return classId
}
