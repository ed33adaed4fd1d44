import { onTestFinished } from 'vitest'
import { PRESETS } from '../../src/core/facts/fact-set'
import { readNameList } from '../../src/core/roster/names'
import { createClass } from '../../src/main/server/school/classes'
import { enrol } from '../../src/main/server/school/roster'
import { Store } from '../../src/main/server/database/store'
import { scratchFolder } from './files'
import { sitAt } from './game-screen'
import { gameAt } from './games'
import { serve } from './server'

export const DAY_MS = 86_400_000

export function testFolder() {
  const folder = scratchFolder()
  onTestFinished(folder.remove)
  return folder
}

/** A real database with a clock that the test can set. */
export function openSchool(folder = testFolder()) {
  const clock = { nowMs: Date.parse('2026-03-10T15:00:00Z') }
  const store = new Store(folder.path, () => clock.nowMs)
  const served = serve(store)
  const window = served.window()
  onTestFinished(() => {
    served.server.close()
    store.close()
  })

  function addClass(name, names, deck = PRESETS.upTo10) {
    const classId = createClass(store, name, deck)
    return { classId, ids: enrol(store, classId, readNameList(names.join('\n')).names).map(({ id }) => id) }
  }

  /** Opens a game at any state, in the PC's own window. */
  async function startAt(classId, activity, state) {
    const { gameId } = await window.call('games.start', { classId, game: { activity, state } })
    return sitAt(window, gameId)
  }

  /** Opens River Pairs with these hands, for the first children of a class. */
  function start({ classId, ids }, hands, pile = '', options = {}) {
    const players = hands.map((_, seat) => ({ kind: 'student', studentId: ids[seat] }))
    return startAt(classId, 'pairs', gameAt(hands, pile, { players, ...options }))
  }

  /** The same with no pile, and then some moves. */
  const play = async (children, hands, ...moves) => (await start(children, hands)).play(...moves)

  /** Saves a step whose question and help are the test's own. */
  const saveStep = (step) => window.call('sittings.saveStep', step)

  const stateOf = async (gameId) => (await window.call('games.load', { gameId })).game.state
  const count = (table) => store.get(`SELECT count(*) AS n FROM ${table}`).n
  return { folder, store, clock, served, window, addClass, startAt, start, play, saveStep, stateOf, count }
}
