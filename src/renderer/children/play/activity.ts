import type { Component } from 'vue'
import type { GameName } from '../../../core/games'

type Lazy = () => Promise<Component>

/** Its words are in the catalogue, as `ID.name` and `ID.tagline`. `cover` is its picture on the home screen. */
export type ActivityEntry =
  /** Played together, and saved move by move. `setup` takes the prop `classId`, and `screen` takes `gameId`. */
  | { kind: 'game'; id: GameName; cover: Component; setup: Lazy; screen: Lazy }
  /** Done by one child. `screen` takes the props `classId` and `studentId`. */
  | { kind: 'sitting'; id: string; isOnlyWhenAsked?: true; cover: Component; screen: Lazy }
