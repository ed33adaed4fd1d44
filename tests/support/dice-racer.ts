// Journeys may run on Node 20, and the solver needs this.
import 'core-js/stable/map/group-by.js'
import { waysLeft } from '../../src/core/games/dice/referee'

/** Opens the Target Dice race at a scripted screen's table. `sums` gathers those that the referee took. */
export async function joinRace(client) {
  const { gameId } = await client.call('tables.own')
  const sums: string[] = []
  let onChange = () => undefined

  function show(screen) {
    if (screen.gameId !== gameId || screen.revision < racer.screen?.revision) return
    racer.screen = screen
    onChange()
  }

  /** The next thing that a quick child would do, if there is one. */
  function nextMove(onlyGivesUp) {
    const { view } = racer.screen
    const { seat, wrongSum, isHeldUp, isDone } = view.own
    if (wrongSum !== null) return isHeldUp ? null : { type: 'try-again', seat }
    if (view.stage.name.includes('roll')) return view.roller === seat ? { type: 'roll' } : null
    if (view.stage.name === 'open' && !onlyGivesUp) return racer.claimOf(waysLeft(view)[0].sum)
    return isDone ? null : { type: view.stage.name === 'open' ? 'race-give-up' : 'ready', seat }
  }

  const racer = {
    gameId,
    sums,
    screen: null,
    view: () => racer.screen.view,
    claimOf: (sum) => ({ type: 'race-claim', seat: racer.view().own.seat, sum, places: [] }),
    /** The input that makes this the next move, as this screen sees things now. */
    next: (move) => ({ gameId, number: racer.screen.number + 1, move }),

    /** Gives false if another screen was quicker. */
    async move(move) {
      try {
        show(await client.call('games.move', racer.next(move)))
      } catch (error) {
        if ((error.data?.code ?? error.message) !== 'staleMove') throw error
        show((await client.call('games.open', { gameId })).screen)
        return false
      }
      if (move.type === 'race-claim') sums.push(move.sum)
      return true
    },

    /** Makes one move, if there is one to make. */
    async play({ onlyGivesUp = false } = {}) {
      const move = !racer.screen.finishers && nextMove(onlyGivesUp)
      if (move) await racer.move(move)
      return Boolean(move)
    },

    /** With `onlyGivesUp` it leaves every sum to the others. Needs real timers. */
    async playToEnd(manner = {}) {
      while (!racer.screen.finishers) {
        const changed = new Promise((resolve) => (onChange = resolve))
        if (!(await racer.play(manner))) await changed
      }
      return racer.screen.finishers
    },
  }
  client.socket.on('gameChanged', show)
  show((await client.call('games.open', { gameId })).screen)
  return racer
}
