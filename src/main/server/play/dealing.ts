import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import { comfortsFor } from '../../../core/comfort'
import type { FactKey } from '../../../core/facts/fact'
import { rulesOf, settingOf } from '../../../core/games'
import { factsAtTable, TooFewFacts } from '../../../core/games/deal'
import { studentIdsOf, type Player } from '../../../core/games/players'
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
export function hasTimeLimits(store: Store, players: readonly Player[]): boolean {
  return !comfortsFor(readComforts(store), studentIdsOf(players)).includes('noTimeLimits')
}

/** Deals a game with the caller's options, and saves it. Gives its id. */
export function dealGame(store: Store, order: Input<'games.deal'>, context: Context): string {
  const { classId, activity, players, starter = 0, choices, facts = [] } = order
  const rules = rulesOf(activity)
  const studentIds = studentIdsOf(players)
  if (!studentIds.every((id) => mayActFor(context.caller, id))) throw new Problem('notAllowed')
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
      options: settingsOf(context)[settingOf(activity)],
      choices: checked(rules.schemas.choices.nullable(), choices ?? null),
      shared: factsAtTable(players, studentsOf(store, classId), getClass(store, classId).deck),
      wanted: facts,
      needsOf: needsAmong,
      hasTimeLimits: hasTimeLimits(store, players),
    })
    // The schema knows how many players a game takes.
    return insertGame(store, classId, activity, checked(rules.schemas.state, state))
  } catch (error) {
    if (!(error instanceof TooFewFacts)) throw error
    throw new Problem('tooFewFacts', { game: rules.title, count: error.count, least: rules.fewestFacts })
  }
}
