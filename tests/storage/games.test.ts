import { expect, test } from 'vitest'
import { PRESETS } from '../../src/core/facts/fact-set'
import { loadGame, saveMove, unfinishedGames } from '../../src/main/server/play/games'
import { factHistory } from '../../src/main/server/figures/history'
import { needsOf } from '../../src/main/server/figures/progress'
import { editStudent } from '../../src/main/server/school/roster'
import { rebuildSummaries, summariesOf } from '../../src/main/server/figures/summaries'
import { classProgress } from '../support/figures'
import { ask, lay } from '../support/games'
import { DAY_MS, openSchool } from '../support/school'

const CARRY_ON = { type: 'carry-on' }
const HANDS = ['7x8 4', '56 2x2']

function lesson(deck?) {
  const school = openSchool()
  const otters = school.addClass('Otters', ['Ada', 'Ben', 'Cai'], deck)
  const history = (seat, fact = '7x8') => factHistory(school.store, otters.ids[seat], fact)
  return { ...school, otters, history, standings: (...args) => history(...args).map(({ standing }) => standing) }
}

test('a game opens again at its last move', () => {
  const { store, otters, start, folder } = lesson()
  const table = start(otters, HANDS, '', { checker: true }).play(ask(1, '7x8', '56'))
  store.close()
  const reopened = openSchool(folder).store
  expect(loadGame(reopened, table.gameId).game.state).toEqual(table.game)
  expect(unfinishedGames(reopened, otters.classId).map(({ id }) => id)).toEqual([table.gameId])
})

test('a finished game is not offered again, and takes no more moves', () => {
  const { store, otters, start } = lesson()
  const table = start(otters, HANDS)
  const late = table.prepare(ask(1, '7x8', '56'))
  table.play({ type: 'end-early' })
  late.game.state.moveNumber += 1
  expect(unfinishedGames(store, otters.classId)).toEqual([])
  expect(() => saveMove(store, late)).toThrow('has moved on')
})

test('a move sent twice is saved once, and a stale one is refused', () => {
  const { store, otters, start, count } = lesson()
  const table = start(otters, HANDS)
  const [request, rival] = [table.prepare(ask(1, '7x8', '56')), table.prepare(ask(1, '7x8', '54'))]
  saveMove(store, request)
  saveMove(store, request)
  expect(() => saveMove(store, rival)).toThrow('has moved on')
  expect([count('moves'), count('answers')]).toEqual([1, 1])
})

test.each(['moves', 'answers', 'fact_summaries', 'help'])('a failure to write %s saves nothing of the move', (name) => {
  const { store, otters, start, count } = lesson()
  const table = start(otters, HANDS)
  store.run(`CREATE TEMP TRIGGER fault BEFORE INSERT ON ${name} BEGIN SELECT RAISE(ABORT, 'fault'); END`)
  expect(() => table.play(ask(1, '7x8', '54'))).toThrow('fault')
  expect(['moves', 'answers', 'fact_summaries', 'help'].map(count)).toEqual([0, 0, 0, 0])
  expect(loadGame(store, table.gameId).game.state.moveNumber).toBe(0)

  store.run('DROP TRIGGER fault')
  table.play(ask(1, '7x8', '54'))
  expect(['moves', 'answers', 'fact_summaries', 'help'].map(count)).toEqual([1, 1, 1, 1])
})

test('an answer for a child who is not at the table is refused', () => {
  const { store, otters, start } = lesson()
  const request = start(otters, HANDS).prepare(ask(1, '7x8', '56'))
  request.evidence.responses[0].studentId = otters.ids[2]
  expect(() => saveMove(store, request)).toThrow('not at this table')
})

test('the log is append-only', () => {
  const { store, otters, start } = lesson()
  start(otters, HANDS).play(ask(1, '7x8', '54'))
  expect(() => store.run(`UPDATE answers SET outcome = 'right'`)).toThrow('append-only')
  expect(() => store.run('DELETE FROM answers')).toThrow('append-only')
})

test('a correction makes that child’s answers assisted until local midnight', () => {
  const { otters, start, clock, standings } = lesson()
  start(otters, HANDS).play(ask(1, '7x8', '54'), CARRY_ON, ask(0, '56', '8x7'))
  // Already the 11th in UTC, but 23:30 on the 10th in New York.
  clock.nowMs = Date.parse('2026-03-11T03:30:00Z')
  start(otters, HANDS).play(ask(1, '7x8', '56'))
  clock.nowMs = Date.parse('2026-03-11T04:30:00Z')
  start(otters, HANDS).play(ask(1, '7x8', '56'))
  expect(standings(0)).toEqual(['counted', 'assisted', 'counted'])
  expect(standings(1)).toEqual(['counted'])
})

test('a wrong lay is corrected, so the right ask after it is assisted', () => {
  const { otters, start, standings } = lesson()
  start(otters, HANDS).play(lay('7x8', '4'), CARRY_ON, ask(1, '7x8', '56'))
  expect(standings(0)).toEqual(['recognition', 'assisted'])
})

test('a fact is in or out of the child’s own set, whatever the class has', () => {
  const { store, otters, start, standings } = lesson(PRESETS.upTo5)
  editStudent(store, otters.ids[1], { ownSet: PRESETS.sixToNine })
  start(otters, HANDS).play(ask(1, '4', '7x8'), CARRY_ON, ask(0, '56', '7x8'))
  expect([standings(0), standings(1)]).toEqual([['outside-set'], ['counted']])
})

test('a clock that is set back does not reorder the log', () => {
  const { store, otters, start, clock, history } = lesson()
  start(otters, HANDS).play(ask(1, '7x8', '56'))
  clock.nowMs -= 400 * DAY_MS
  start(otters, HANDS).play(ask(1, '7x8', '54'))
  expect(history(0).map(({ outcome, day }) => `${day} ${outcome}`)).toEqual(['2026-03-10 right', '2025-02-03 wrong'])
  expect(classProgress(store, otters.classId)[0].progress.summaries['7x8'].state).toBe('needs-work')
})

test('summaries kept move by move equal those rebuilt from the log, and lean the deck', () => {
  const { store, otters, start, clock } = lesson()
  for (const request of ['54', '56', '49', '54']) {
    start(otters, HANDS).play(ask(1, '4', '2x2'), ask(1, '7x8', request))
    clock.nowMs += DAY_MS
  }
  const kept = summariesOf(store, otters.ids[0])
  rebuildSummaries(store, otters.ids[0])
  expect(summariesOf(store, otters.ids[0])).toEqual(kept)
  const needs = needsOf(store, [otters.ids[0]], ['7x8', '3x3', '2x2'])
  expect(needs['7x8']).toBeGreaterThan(needs['3x3'])
  expect(needs['3x3']).toBeGreaterThan(needs['2x2'])
})
