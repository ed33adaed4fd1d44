import { expect } from 'vitest'
import { localDay } from '../../../src/main/server/local-day'
import { rebuildSummaries } from '../../../src/main/server/figures/summaries'
import { LOG_ORDER } from '../../../src/main/server/log/answers'
import { listRosters } from '../../../src/main/server/school/roster'
import { findStudent } from '../../../src/main/server/school/students'
import { CHILD_FIELDS, CLASS_FIELDS } from './school-deeds'

const valuesOf = (record, fields) => Object.fromEntries(Object.keys(fields).map((name) => [name, record[name] ?? null]))
const byId = (records, describe) => Object.fromEntries(records.map((one) => [one.id, describe(one)]))

/** Nobody notes at what time of day a sheet was done. */
const timeOf = (activity, timeMs) => (activity === 'paper' ? localDay(timeMs) : new Date(timeMs).toISOString())

/** The classes, children and answers that the PC shows are exactly those that she meant, as far as it has been told. */
export function expectAsMeant(store, meant) {
  const rosters = listRosters(store)
  const describeClass = (one, listed) => ({
    ...valuesOf(one, CLASS_FIELDS),
    name: one.name.replace(/ \(\d\)$/, ''),
    listed: listed.map(({ given }) => given).sort(),
  })
  const listedIn = ({ id }) => meant.children.filter(({ classId, isRemoved }) => classId === id && !isRemoved)
  expect(byId(rosters, (one) => describeClass({ ...one, ...one.learning }, one.students))).toEqual(
    byId(meant.classes, (one) => describeClass(one, listedIn(one))),
  )
  expect(new Set(rosters.map(({ name }) => name)).size, 'classes with names of their own').toBe(rosters.length)

  const children = store
    .all('SELECT DISTINCT owner_id AS id FROM record_owners')
    .map(({ id }) => findStudent(store, id))
  const describeChild = (one) => ({ given: one.given, ...valuesOf(one, CHILD_FIELDS) })
  expect(byId(children, describeChild)).toEqual(byId(meant.children, describeChild))

  const lineOf = ({ childId, slotId, activity, text, day, timeMs }) => {
    const name = meant.children.find(({ id }) => id === childId)?.given
    const answer = meant.unsureSlotIds.includes(slotId) ? text.split(' ')[0] : text
    return `${name} ${activity} ${answer} ${day} ${timeOf(activity, timeMs)}`
  }
  const shown = store
    .all(
      `SELECT student_id AS childId, substr(work_id, 1, 36) AS slotId, activity, fact || ' ' || outcome AS text, day,
              time_ms AS timeMs FROM kept_answers`,
    )
    .map(lineOf)
  const wanted = meant.standing.flatMap(({ childId, slotId, marking: { activity, answers, when } }) => {
    const timeMs = meant.dated(when)
    return answers.map((text) => lineOf({ childId, slotId, activity, text, day: localDay(timeMs), timeMs }))
  })
  expect(shown.sort()).toEqual(wanted.sort())
}

/** Every answer bears the time at which it was really given, and the figures read them in that order. */
export function expectTrueDates(store, meant) {
  const misdated = meant.standing.filter(({ marking: { when } }) => meant.dated(when) !== when.realMs)
  expect(
    misdated.map(({ marking }) => marking),
    'answers that the desk never offered to put right',
  ).toEqual([])
  const times = store.all(`SELECT time_ms AS ms FROM kept_answers WHERE activity != 'paper' ORDER BY ${LOG_ORDER}`)
  expect(times).toEqual(times.toSorted((one, other) => one.ms - other.ms))
}

/** The stored summaries follow from the answers, and each saved game has all its moves. */
export function expectWhole(store, meant) {
  const summaries = () => store.all('SELECT * FROM fact_summaries ORDER BY student_id, fact')
  const stored = summaries()
  store.transaction(() => meant.children.forEach(({ id }) => rebuildSummaries(store, id)))
  expect(stored).toEqual(summaries())
  expect(
    store.all('SELECT id FROM games WHERE move_number != (SELECT count(*) FROM moves WHERE game_id = id)'),
  ).toEqual([])
}
