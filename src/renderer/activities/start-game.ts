import type { RouteLocationRaw } from 'vue-router'
import type { Activity } from '../../api/games'
import { itemAt } from '../../core/lists'
import { isTeamGame } from '../../core/teams'
import { call } from '../call'
import type { GameOrder } from '../play/activity'
import { newSeed } from '../play/seed'
import { activities } from './index'

export function gameEntry(activity: Activity) {
  return itemAt(
    activities.filter((entry) => entry.kind === 'game').filter(({ id }) => id === activity),
    0,
  )
}

/** Deals a game and saves it. Gives its id. */
export async function dealGame(order: GameOrder): Promise<string> {
  const game = await gameEntry(order.activity).deal(order, newSeed())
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
