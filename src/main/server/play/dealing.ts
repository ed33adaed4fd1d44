import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import { comfortsFor } from '../../../core/comfort'
import type { FactKey } from '../../../core/facts/fact'
import { rulesOf, settingOf, type GameSettings } from '../../../core/games'
import { factsAtTable, TooFewFacts } from '../../../core/games/deal'
import { studentIdsOf } from '../../../core/games/players'
import { mayActFor } from '../access'
import type { Store } from '../database/store'
import { needsOf } from '../figures/progress'
import type { Context } from '../handler'
import { settingsOf } from '../school/caller-settings'
import { getClass } from '../school/classes'
import { readComforts } from '../school/comforts'
import { studentsOf } from '../school/students'
import { newSeed } from '../seed'
import { checked, insertGame } from './games'

/** One child who must not be hurried takes the limits off the whole table. */
export function hasTimeLimits(store: Store, studentIds: readonly string[]): boolean {
  return !comfortsFor(readComforts(store), studentIds).includes('noTimeLimits')
}

/** Deals a game for the caller's own screen. Gives its id. */
export function dealGame(store: Store, order: Input<'games.deal'>, context: Context): string {
  if (!studentIdsOf(order.players).every((id) => mayActFor(context.caller, id))) throw new Problem('notAllowed')
  return deal(store, order, settingsOf(context), null)
}

/** Deals a game and saves it. Across screens, `childrenAtTable` holds the teams' children too. */
export function deal(
  store: Store,
  { classId, activity, players, starter = 0, choices, facts = [] }: Input<'games.deal'>,
  settings: GameSettings,
  childrenAtTable: string[] | null,
): string {
  const rules = rulesOf(activity)
  const studentIds = studentIdsOf(players)
  if (starter >= players.length) throw new Problem('badRequest', { detail: 'starter: no such seat' })

  function needsAmong(some: FactKey[]) {
    const needs = needsOf(store, studentIds, some)
    return (fact: FactKey) => needs[fact] ?? 1
  }

  try {
    const state = rules.deal({
      players,
      starter,
      seed: newSeed(),
      options: settings[settingOf(activity)],
      choices: checked(rules.schemas.choices.nullable(), choices ?? null),
      shared: factsAtTable(players, studentsOf(store, classId), getClass(store, classId).deck),
      wanted: facts,
      needsOf: needsAmong,
      hasTimeLimits: hasTimeLimits(store, childrenAtTable ?? studentIds),
      isAcrossScreens: childrenAtTable !== null,
    })
    // The schema knows how many players a game takes.
    return insertGame(store, classId, activity, checked(rules.schemas.state, state))
  } catch (error) {
    if (!(error instanceof TooFewFacts)) throw error
    throw new Problem('tooFewFacts', { game: rules.title, count: error.count, least: rules.fewestFacts })
  }
}
