import type { Component } from 'vue'
import type { Activity, GameState } from '../../../api/games'
import type { DiceOptions } from '../../../core/games/dice/game'
import type { FactKey } from '../../../core/facts/fact'
import type { Player } from '../../../core/games/players'

type Lazy = () => Promise<Component>

/** A game that starts with no questions asked. The first player begins. */
export interface GameOrder {
  activity: Activity
  classId: string
  players: Player[]
  /** What River Pairs is to teach. Too few for a deck are topped up. Without any, it deals what the players need. */
  facts?: FactKey[]
  /** Changes to a race with this PC's options. */
  diceOptions?: Partial<DiceOptions>
}

export type Dealer = (order: GameOrder, seed: number) => Promise<GameState>

/** Its words are in the catalogue, as `ID.name` and `ID.tagline`. `cover` is its picture on the home screen. */
export type ActivityEntry =
  /** Played together, and saved move by move. `setup` takes the prop `classId`, and `screen` takes `gameId`. */
  | { kind: 'game'; id: Activity; cover: Component; setup: Lazy; screen: Lazy; deal: Dealer }
  /** Done by one child. `screen` takes the props `classId` and `studentId`. */
  | { kind: 'sitting'; id: string; cover: Component; screen: Lazy }
