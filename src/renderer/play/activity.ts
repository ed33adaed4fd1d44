import type { Component } from 'vue'
import type { Activity } from '../../api/games'

type Lazy = () => Promise<Component>

/** Its words are in the catalogue, as `ID.name` and `ID.tagline`. */
export interface ActivityEntry {
  id: Activity
  /** The picture on the home screen. */
  cover: Component
  /** Takes the prop `classId`. */
  setup: Lazy
  /** Takes the prop `gameId`. */
  screen: Lazy
}
