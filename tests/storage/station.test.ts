import { expect, test } from 'vitest'
import { newDiceGame } from '../../src/core/games/dice/game'
import { PRESETS } from '../../src/core/facts/fact-set'
import { readComforts, setComfort } from '../../src/main/server/school/comforts'
import { correctionsIn, undoCorrection } from '../../src/main/server/record/corrections'
import { startLesson } from '../../src/main/server/lessons/lessons'
import { editStudent } from '../../src/main/server/school/roster'
import { disown, nextCall, noteCall, rowsSoFar, stationQueue } from '../../src/main/server/play/station'
import { teamAnswersInLesson, teamClaimsInLesson } from '../../src/main/server/lessons/teams'
import { ask } from '../support/games'
import { DAY_MS, openSchool } from '../support/school'

const TEAMS = [{ kind: 'team' }, { kind: 'team' }]

function openStation(names = ['Ada', 'Ben', 'Cai', 'Dev']) {
  const school = openSchool()
  const otters = school.addClass('Otters', names)
  const { store } = school
  const { classId, ids } = otters
  return {
    ...{ ...school, ...otters, otters },
    note: (seat, outcome) => noteCall(store, { classId, studentIds: [ids[seat]], outcome }),
    order: () => stationQueue(store, classId).map(({ studentId }) => ids.indexOf(studentId)),
    next: (activity) => nextCall(store, { classId, options: { activity, minutes: 3, groupSize: 2 }, keep: [] }),
  }
}

test('the absent are left out and keep their place, and a clock that is set back reorders nobody', () => {
  const { store, clock, classId, ids, note, order } = openStation()
  startLesson(store, { classId, facts: [], absentIds: [ids[0]] })
  note(2, 'had-turn')
  clock.nowMs -= 60_000
  note(1, 'had-turn')
  note(3, 'not-here')
  expect(order()).toEqual([2, 1, 3])
  clock.nowMs += DAY_MS
  expect(order()).toEqual([0, 3, 2, 1])
})

test('groups follow the children’s sets, and one who can play with nobody practises', () => {
  const { store, ids, next } = openStation()
  const sevens = { ...PRESETS.upTo5, tables: [7], upTo: 5 }
  editStudent(store, ids[0], { ownSet: sevens })
  expect(next('pairs')).toEqual({ studentIds: [ids[0]], activity: 'practice', afterId: ids[1] })
  editStudent(store, ids[3], { ownSet: sevens })
  expect(next('dice')).toEqual({ studentIds: [ids[0], ids[3]], activity: 'dice', afterId: ids[1] })
})

test('a call for a child of another class is refused', () => {
  const { store, classId, addClass } = openStation()
  const { ids } = addClass('Voles', ['Zoë'])
  expect(() => noteCall(store, { classId, studentIds: ids, outcome: 'had-turn' })).toThrow()
})

test('"that’s not me" strikes only that child’s part in this turn, and the teacher can undo it', async () => {
  const { store, clock, classId, ids, otters, start, count } = openStation()
  const play = async () =>
    (await start(otters, ['7x8', '3x4'], '4 6')).play(ask(1, '7x8', '54'), { type: 'carry-on' }, ask(0, '3x4', '13'))
  const old = await play()
  clock.nowMs += DAY_MS
  const { gameId } = await play()
  disown(store, { classId, studentId: ids[0], occasionIds: [old.gameId, gameId], withTyping: false })
  expect([count('kept_answers'), count(`kept_answers WHERE student_id = '${ids[0]}'`)]).toEqual([3, 1])
  undoCorrection(store, correctionsIn(store, classId)[0].id)
  expect(count('kept_answers')).toBe(4)
})

test('what came before a gap is spared', async () => {
  const { store, classId, otters, ids, start, count } = openStation()
  const game = await start(otters, ['7x8', '3x4'], '4 6')
  const occasionIds = [game.gameId]
  await game.play(ask(1, '7x8', '54'), { type: 'carry-on' })
  const sparedIds = rowsSoFar(store, { studentIds: ids.slice(0, 2), occasionIds })
  await game.play(ask(0, '3x4', '13'))
  for (const studentId of ids.slice(0, 2))
    disown(store, { classId, studentId, occasionIds, sparedIds, withTyping: false })
  expect([count('answers'), count('kept_answers'), count(`kept_answers WHERE given = '54'`)]).toEqual([2, 1, 1])
})

test('a game that is left is ended once, with no answer', async () => {
  const { window, classId, otters, start, stateOf, count } = openStation()
  const { gameId } = await start(otters, ['7x8', '56'])
  await window.call('station.endGame', { gameId })
  await window.call('station.endGame', { gameId })
  expect(await stateOf(gameId)).toMatchObject({ stage: { name: 'over' }, moveNumber: 1 })
  expect([await window.call('games.unfinished', { classId }), count('answers')]).toEqual([[], 0])
})

test('what teams say in either game goes to the lesson, and to no child', async () => {
  const { store, clock, classId, otters, start, startAt, count } = openStation()
  const lesson = startLesson(store, { classId, facts: [], absentIds: [] })
  const cards = await start(otters, ['7x8', '56'], '', { players: TEAMS })
  await cards.play(ask(1, '7x8', '54'))

  clock.nowMs += 1000
  const options = { mode: 'race', multiply: true, trackLength: 7, inTurn: false, callSeconds: null }
  const dice = await startAt(classId, 'dice', newDiceGame(TEAMS, 0, options, 1))
  await dice.play(
    { type: 'real-roll', roll: { target: [12], scoring: [5, 6, 1, 3, 2] } },
    { type: 'call', seat: 1, waitedMs: 0 },
    { type: 'claim', sum: '6x2', places: [] },
  )

  expect(teamAnswersInLesson(store, lesson.id)).toMatchObject([
    { seat: 0, kind: 'recall', fact: { a: 7, b: 8 }, given: '54', outcome: 'wrong' },
    { seat: 1, kind: 'dice', fact: { a: 6, b: 2 }, outcome: 'right' },
  ])
  expect(teamClaimsInLesson(store, lesson.id)).toEqual([{ seat: 1, target: 12, sum: '6x2', outcome: 'right' }])
  expect([count('answers'), count('dice_claims'), count('help')]).toEqual([0, 0, 0])
})

test('comforts are kept for the PC and for each child', () => {
  const { store, ids } = openStation()
  setComfort(store, { studentId: null, name: 'highContrast', isOn: true })
  setComfort(store, { studentId: ids[0], name: 'largerText', isOn: true })
  for (const isOn of [true, false]) setComfort(store, { studentId: ids[1], name: 'largerText', isOn })
  expect(readComforts(store)).toEqual({ pc: ['highContrast'], students: { [ids[0]]: ['largerText'] } })
})
