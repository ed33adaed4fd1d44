import { inject, type InjectionKey } from 'vue'

/** A table in the room, as the game that fills it sees it. */
export interface AtTable {
  playAgain: (gameId: string) => Promise<void>
}

export const AT_TABLE: InjectionKey<AtTable> = Symbol('at a table')

/** Null for a game at one screen. */
export function useTable(): AtTable | null {
  return inject(AT_TABLE, null)
}
