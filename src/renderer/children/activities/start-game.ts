import type { RouteLocationRaw } from 'vue-router'
import { isTeamGame } from '../../../core/games/teams'
import { call } from '../../bridge'
import type { GameOrder } from '../play/activity'
import { newSeed } from '../../ui/seed'
import { activityEntry } from '.'

/** Deals a game and saves it. Gives its id. */
export async function dealGame(order: GameOrder): Promise<string> {
  const game = await activityEntry(order.activity).deal(order, newSeed())
  return (await call('games.start', { classId: order.classId, game })).gameId
}

/**
 * Deals a game, and gives the page that shows it. Leaving that page leads to the path `back`.
 * A game of teams is led by the teacher, so it does not lock her desk.
 */
export async function startGame(order: GameOrder, back: string): Promise<{ gameId: string; page: RouteLocationRaw }> {
  const { activity, players } = order
  const gameId = await dealGame(order)
  const name = isTeamGame(players) ? `${activity}-led` : activity
  return { gameId, page: { name, params: { gameId }, query: { back } } }
}
