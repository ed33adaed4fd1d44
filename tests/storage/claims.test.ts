import { expect, test } from 'vitest'
import { newDiceGame } from '../../src/core/games/dice/game'
import { makeDiceMove } from '../../src/core/games/dice/moves'
import { claimsOf } from '../../src/main/server/log/claims'
import { saveMove, startGame } from '../../src/main/server/play/games'
import { eraseStudent } from '../../src/main/server/school/students'
import { classProgress } from '../support/figures'
import { openSchool } from '../support/school'

const claim = (sum) => ({ type: 'claim', sum, places: [] })

function afterPractice() {
  const school = openSchool()
  const {
    classId,
    ids: [studentId],
  } = school.addClass('Otters', ['Ada', 'Ben'])
  const options = { mode: 'practice', multiply: true, trackLength: 7, inTurn: false, callSeconds: null }
  let state = newDiceGame([{ kind: 'student', studentId }], 0, options, 1)
  const gameId = startGame(school.store, { classId, game: { activity: 'dice', state } })
  function play(...moves) {
    for (const move of moves) {
      const { game, ...evidence } = makeDiceMove(state, move)
      saveMove(school.store, { gameId, game: { activity: 'dice', state: game, move }, evidence })
      state = game
    }
  }
  play({ type: 'real-roll', roll: { target: [6], scoring: [5, 6, 1, 3, 2] } })
  play(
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

test('claims give the number sense, and only right ones reach the fact log', () => {
  const { store, classId, studentId } = afterPractice()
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

test('a claim is saved with its move or not at all', () => {
  const { store, play, count } = afterPractice()
  const before = ['moves', 'answers', 'dice_claims'].map(count)
  store.run(`CREATE TEMP TRIGGER fault BEFORE INSERT ON dice_claims BEGIN SELECT RAISE(ABORT, 'fault'); END`)
  expect(() => play(claim('6x1+5-3-2'))).toThrow('fault')
  expect(['moves', 'answers', 'dice_claims'].map(count)).toEqual(before)
})

test('claims are append-only, and go only with their student', () => {
  const { store, studentId, count } = afterPractice()
  expect(() => store.run(`UPDATE dice_claims SET outcome = 'right'`)).toThrow('append-only')
  expect(() => store.run('DELETE FROM dice_claims')).toThrow('append-only')
  eraseStudent(store, studentId)
  expect(count('dice_claims')).toBe(0)
})
