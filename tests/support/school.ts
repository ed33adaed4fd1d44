import { onTestFinished } from 'vitest'
import { PRESETS } from '../../src/core/facts/fact-set'
import { makeMove } from '../../src/core/games/pairs/moves'
import { readNameList } from '../../src/core/roster/names'
import { createClass } from '../../src/main/server/school/classes'
import { saveMove, startGame } from '../../src/main/server/play/games'
import { enrol } from '../../src/main/server/school/roster'
import { Store } from '../../src/main/server/database/store'
import { scratchFolder } from './files'
import { gameAt } from './games'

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
  onTestFinished(() => store.close())

  function addClass(name, names, deck = PRESETS.upTo10) {
    const classId = createClass(store, name, deck)
    return { classId, ids: enrol(store, classId, readNameList(names.join('\n')).names).map(({ id }) => id) }
  }

  /** Starts a game at a position. Its `play` saves moves as the renderer would. */
  function start({ classId, ids }, hands, pile = '', options = {}) {
    const players = hands.map((_, seat) => ({ kind: 'student', studentId: ids[seat] }))
    const table = { game: gameAt(hands, pile, { players, ...options }), gameId: '', prepare, play }
    table.gameId = startGame(store, { classId, game: { activity: 'pairs', state: table.game } })

    function prepare(move) {
      const { game: state, ...evidence } = makeMove(table.game, move)
      return { gameId: table.gameId, game: { activity: 'pairs', state, move }, evidence }
    }
    function play(...moves) {
      for (const move of moves) {
        const request = prepare(move)
        saveMove(store, request)
        table.game = request.game.state
      }
      return table
    }
    return table
  }

  const count = (table) => store.get(`SELECT count(*) AS n FROM ${table}`).n
  return { folder, store, clock, addClass, start, count }
}
