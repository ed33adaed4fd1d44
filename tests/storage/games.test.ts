import { expect, test } from 'vitest'
import { PRESETS } from '../../src/core/facts/fact-set'
import { factHistory } from '../../src/main/server/figures/history'
import { needsOf } from '../../src/main/server/figures/progress'
import { editStudent } from '../../src/main/server/school/roster'
import { rebuildSummaries, summariesOf } from '../../src/main/server/figures/summaries'
import { classProgress } from '../support/figures'
import { sitAt } from '../support/game-screen'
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

test('a game opens again at its last move', async () => {
  const { store, otters, start, folder } = lesson()
  const table = await start(otters, HANDS, '', { checker: true })
  await table.play(ask(1, '7x8', '56'))
  store.close()
  const { window } = openSchool(folder)
  expect((await sitAt(window, table.gameId)).view()).toEqual(table.view())
  const unfinished = await window.call('games.unfinished', otters)
  expect(unfinished.map(({ id }) => id)).toEqual([table.gameId])
  expect(await window.call('games.find', { gameId: table.gameId })).toEqual(unfinished[0])
})

test('a finished game is not offered again, and takes no more moves', async () => {
  const { window, otters, play } = lesson()
  const table = await play(otters, HANDS, { type: 'end-early' })
  expect(await window.call('games.unfinished', otters)).toEqual([])
  expect(await window.call('games.find', { gameId: table.gameId })).toBeNull()
  expect(await table.refusalOf(ask(1, '7x8', '56'))).toBe('staleMove')
})

test.each(['moves', 'answers', 'fact_summaries', 'help'])(
  'a failure to write %s saves nothing of the move',
  async (name) => {
    const { store, served, otters, start, stateOf, count } = lesson()
    const table = await start(otters, HANDS)
    const other = await sitAt(served.screen(otters.classId, otters.ids[1]), table.gameId)
    store.run(`CREATE TEMP TRIGGER fault BEFORE INSERT ON ${name} BEGIN SELECT RAISE(ABORT, 'fault'); END`)
    await expect(table.play(ask(1, '7x8', '54'))).rejects.toThrow('fault')
    expect(['moves', 'answers', 'fact_summaries', 'help'].map(count)).toEqual([0, 0, 0, 0])
    expect([(await stateOf(table.gameId)).moveNumber, other.events()]).toEqual([0, []])

    store.run('DROP TRIGGER fault')
    await table.play(ask(1, '7x8', '54'))
    expect(['moves', 'answers', 'fact_summaries', 'help'].map(count)).toEqual([1, 1, 1, 1])
  },
)

test('the log is append-only', async () => {
  const { store, otters, play } = lesson()
  await play(otters, HANDS, ask(1, '7x8', '54'))
  expect(() => store.run(`UPDATE answers SET outcome = 'right'`)).toThrow('append-only')
  expect(() => store.run('DELETE FROM answers')).toThrow('append-only')
})

test('a correction makes that child’s answers assisted until local midnight', async () => {
  const { otters, play, clock, standings } = lesson()
  await play(otters, HANDS, ask(1, '7x8', '54'), CARRY_ON, ask(0, '56', '8x7'))
  // Already the 11th in UTC, but 23:30 on the 10th in New York.
  clock.nowMs = Date.parse('2026-03-11T03:30:00Z')
  await play(otters, HANDS, ask(1, '7x8', '56'))
  clock.nowMs = Date.parse('2026-03-11T04:30:00Z')
  await play(otters, HANDS, ask(1, '7x8', '56'))
  expect(standings(0)).toEqual(['counted', 'assisted', 'counted'])
  expect(standings(1)).toEqual(['counted'])
})

test('a wrong lay is corrected, so the right ask after it is assisted', async () => {
  const { otters, play, standings } = lesson()
  await play(otters, HANDS, lay('7x8', '4'), CARRY_ON, ask(1, '7x8', '56'))
  expect(standings(0)).toEqual(['recognition', 'assisted'])
})

test('a fact is in or out of the child’s own set, whatever the class has', async () => {
  const { store, otters, play, standings } = lesson(PRESETS.upTo5)
  editStudent(store, otters.ids[1], { ownSet: PRESETS.sixToNine })
  await play(otters, HANDS, ask(1, '4', '7x8'), CARRY_ON, ask(0, '56', '7x8'))
  expect([standings(0), standings(1)]).toEqual([['outside-set'], ['counted']])
})

test('a clock that is set back does not reorder the log', async () => {
  const { store, otters, play, clock, history } = lesson()
  await play(otters, HANDS, ask(1, '7x8', '56'))
  clock.nowMs -= 400 * DAY_MS
  await play(otters, HANDS, ask(1, '7x8', '54'))
  expect(history(0).map(({ outcome, day }) => `${day} ${outcome}`)).toEqual(['2026-03-10 right', '2025-02-03 wrong'])
  expect(classProgress(store, otters.classId)[0].progress.summaries['7x8'].state).toBe('needs-work')
})

test('summaries kept move by move equal those rebuilt from the log, and lean the deck', async () => {
  const { store, otters, play, clock } = lesson()
  for (const request of ['54', '56', '49', '54']) {
    await play(otters, HANDS, ask(1, '4', '2x2'), ask(1, '7x8', request))
    clock.nowMs += DAY_MS
  }
  const kept = summariesOf(store, otters.ids[0])
  rebuildSummaries(store, otters.ids[0])
  expect(summariesOf(store, otters.ids[0])).toEqual(kept)
  const needs = needsOf(store, [otters.ids[0]], ['7x8', '3x3', '2x2'])
  expect(needs['7x8']).toBeGreaterThan(needs['3x3'])
  expect(needs['3x3']).toBeGreaterThan(needs['2x2'])
})
