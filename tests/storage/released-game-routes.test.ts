import { expect, test } from 'vitest'
import { makeMove } from '../../src/core/games/pairs/moves'
import saved from '../fixtures/games-format-1.json'
import { sitAt } from '../support/game-screen'
import { ask, gameAt } from '../support/games'
import { openSchool } from '../support/school'

async function releasedGame() {
  const school = openSchool()
  const { classId, ids } = school.addClass('Otters', ['Ada', 'Ben', 'Cai'])
  const players = ids.slice(0, 2).map((studentId) => ({ kind: 'student', studentId }))
  const dealt = gameAt(['7x8 4', '56 2x2'], '', { players })
  const { gameId } = await school.window.call('games.start', { classId, game: { activity: 'pairs', state: dealt } })

  /** What the first release's page sent for the first move. */
  function requestFor(move) {
    const { game: state, ...evidence } = makeMove(dealt, move)
    return structuredClone({ gameId, game: { activity: 'pairs', state, move }, evidence })
  }
  return { ...school, classId, ids, gameId, dealt, requestFor }
}

test('the caller’s own deal is loaded whole, and its needs are given', async () => {
  const { window, classId, ids, gameId, dealt } = await releasedGame()
  expect(await window.call('games.load', { gameId })).toMatchObject({
    id: gameId,
    classId,
    game: { activity: 'pairs', state: dealt },
    students: [{ given: 'Ada', ownSet: null }, { given: 'Ben' }],
  })
  expect((await window.call('games.needs', { studentIds: ids, facts: ['7x8'] }))['7x8']).toBeGreaterThan(0)
  const game = { activity: 'dice', state: dealt }
  expect(await window.refusal('games.start', { classId, game })).toBe('badRequest')
})

const FORGERIES = {
  'a wrong answer marked right': ({ evidence }) => (evidence.responses[0].outcome = 'right'),
  'an answer left out': ({ evidence }) => (evidence.responses = []),
  'a made-up miss for another player': ({ evidence }, ids) =>
    evidence.responses.push({ ...evidence.responses[0], studentId: ids[1] }),
  'an answer for a child who is not at the table': ({ evidence }, ids) => (evidence.responses[0].studentId = ids[2]),
  'a child’s answer passed off as a team’s': ({ evidence }) =>
    evidence.teams.responses.push({ ...evidence.responses.pop(), seat: 0 }),
  'a state with a pair that was never won': ({ game }) => game.state.table.pairs[0].push(['7x8', '56']),
}

test.each(Object.entries(FORGERIES))('%s is put right', async (_, forge) => {
  const { store, window, ids, gameId, requestFor, stateOf } = await releasedGame()
  const [honest, forged] = [requestFor(ask(1, '7x8', '54')), requestFor(ask(1, '7x8', '54'))]
  forge(forged, ids)
  await window.call('games.saveMove', forged)
  expect(await stateOf(gameId)).toEqual(honest.game.state)
  expect(store.all('SELECT student_id, outcome FROM answers')).toEqual([{ student_id: ids[0], outcome: 'wrong' }])
})

test('a move sent twice is saved once, and a stale or impossible one is refused', async () => {
  const { window, gameId, requestFor, count } = await releasedGame()
  const table = await sitAt(window, gameId)
  const request = requestFor(ask(1, '7x8', '56'))
  const impossible = { gameId, game: { ...request.game, move: ask(1, '9x9', '81') } }
  const ofAnotherGame = { gameId, game: { ...Object.values(saved).at(-1), move: { type: 'end-early' } } }
  for (const wrong of [impossible, ofAnotherGame])
    expect(await window.refusal('games.saveMove', wrong)).toBe('badRequest')
  await window.call('games.saveMove', request)
  await window.call('games.saveMove', request)
  expect(await window.refusal('games.saveMove', requestFor(ask(1, '7x8', '54')))).toBe('staleMove')
  expect([count('moves'), count('answers'), table.events().length]).toEqual([1, 1, 1])
})

test.each(Object.entries(saved))('a saved game of format 1 opens at its move: %s', async (_, { activity, state }) => {
  const { addClass, startAt } = openSchool()
  const { classId, ids } = addClass('Otters', ['Ada', 'Ben', 'Cai', 'Dev', 'Eli', 'Fay'])
  const players = state.players.map((one, seat) => (one.kind === 'student' ? { ...one, studentId: ids[seat] } : one))
  const table = await startAt(classId, activity, { ...state, players })
  const { moveNumber, stage } = table.view()
  expect([moveNumber, stage.name ?? stage]).toEqual([state.moveNumber, state.stage.name])
  await table.play({ type: 'end-early' })
  expect(table.screen().finishers).toHaveLength(players.length)
})
