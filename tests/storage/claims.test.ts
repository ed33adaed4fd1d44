import { expect, test } from 'vitest'
import { newDiceGame } from '../../src/core/games/dice/game'
import { claimsOf } from '../../src/main/server/log/claims'
import { eraseStudent } from '../../src/main/server/school/students'
import { classProgress } from '../support/figures'
import { openSchool } from '../support/school'

const claim = (sum) => ({ type: 'claim', sum, places: [] })

async function afterPractice() {
  const school = openSchool()
  const {
    classId,
    ids: [studentId],
  } = school.addClass('Otters', ['Ada', 'Ben'])
  const options = { mode: 'practice', multiply: true, trackLength: 7, inTurn: false, callSeconds: null }
  const { play } = await school.startAt(classId, 'dice', newDiceGame([{ kind: 'student', studentId }], 0, options, 1))
  await play({ type: 'real-roll', roll: { target: [6], scoring: [5, 6, 1, 3, 2] } })
  await play(
    claim('2x3'),
    claim('5+1'),
    { type: 'carry-on' },
    claim('5x2-3'),
    { type: 'carry-on' },
    claim('1+2+3'),
    { type: 'hint' },
    claim('5+3-2x1'),
  )
  return { ...school, classId, studentId, play }
}

test('claims give the number sense, and only right ones reach the fact log', async () => {
  const { store, classId, studentId } = await afterPractice()
  const [ada, ben] = classProgress(store, classId).map(({ progress }) => progress)
  expect(claimsOf(store, studentId).map(({ sum, outcome }) => `${sum} ${outcome}`)).toEqual([
    '2x3 right',
    '5+1 repeat',
    '5x2-3 wrong',
    '1+2+3 right',
    '5+3-2x1 right',
  ])
  expect(ada.numberSense).toMatchObject({
    onTarget: { right: 3, outOf: 4 },
    byDiceUsed: [
      { diceUsed: 2, right: 1, outOf: 1 },
      { diceUsed: 3, right: 1, outOf: 2 },
      { diceUsed: 4, right: 1, outOf: 1 },
    ],
    hinted: 1,
    bestSum: { sum: '1+2+3', target: 6 },
  })
  expect([Object.keys(ada.summaries).sort(), ada.recognition, ada.accuracy.outOf]).toEqual([
    ['1x2', '2x3'],
    { right: 2, outOf: 2 },
    0,
  ])
  expect(ben.numberSense).toBeNull()
})

test('a claim is saved with its move or not at all', async () => {
  const { store, play, count } = await afterPractice()
  const before = ['moves', 'answers', 'dice_claims'].map(count)
  store.run(`CREATE TEMP TRIGGER fault BEFORE INSERT ON dice_claims BEGIN SELECT RAISE(ABORT, 'fault'); END`)
  await expect(play(claim('6x1+5-3-2'))).rejects.toThrow('fault')
  expect(['moves', 'answers', 'dice_claims'].map(count)).toEqual(before)
})

test('claims are append-only, and go only with their student', async () => {
  const { store, studentId, count } = await afterPractice()
  expect(() => store.run(`UPDATE dice_claims SET outcome = 'right'`)).toThrow('append-only')
  expect(() => store.run('DELETE FROM dice_claims')).toThrow('append-only')
  eraseStudent(store, studentId)
  expect(count('dice_claims')).toBe(0)
})
