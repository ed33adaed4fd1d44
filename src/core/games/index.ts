import { dice } from './dice'
import { pairs } from './pairs'
import type { Rules } from './rules'

/** Every game, by the name that is saved with it and with its answers. */
const GAMES = { pairs, dice }

export type GameName = keyof typeof GAMES
export const GAME_NAMES = Object.keys(GAMES) as GameName[]

export const isGameName = (name: unknown): name is GameName => GAME_NAMES.some((game) => game === name)

export function rulesOf(name: GameName): Rules {
  return GAMES[name]
}

/** Each game's options are one setting, such as `pairsOptions`. */
export type GameSettings = { [Name in GameName as `${Name}Options`]: (typeof GAMES)[Name]['defaultOptions'] }

export const settingOf = (name: GameName) => `${name}Options` as const

/** Something for each game, under the name of its setting. */
export function bySetting<Value>(valueOf: (rules: Rules) => Value): Record<keyof GameSettings, Value> {
  const entries = GAME_NAMES.map((name) => [settingOf(name), valueOf(rulesOf(name))])
  return Object.fromEntries(entries)
}
