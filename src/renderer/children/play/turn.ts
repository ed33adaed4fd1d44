import { inject, onUnmounted, watchEffect, type InjectionKey, type Ref } from 'vue'

/** A turn at the station, as the activity that fills it sees it. */
export interface Turn {
  secondsUsed: Ref<number>
  /** Below zero once the time is up. */
  secondsLeft: Readonly<Ref<number>>
  /** The station has a question in front of the activity. */
  isHeld: Readonly<Ref<boolean>>
  /** Something could not be saved, so the station waits for the teacher. */
  isStuck: Ref<boolean>
  /** The activity has come to its end, and it is this turn's last. */
  isOver: Readonly<Ref<boolean>>
  /** What was stored under the children's names, in case one of them is someone else. */
  traces: { occasionIds: string[]; withTyping: boolean }
  ask: (question: 'pause' | 'not-me') => void
  /** The activity has come to its end. */
  finish: () => unknown
  /** From that end, to another game if there is time, or else to the next call. */
  moveOn: () => unknown
}

export const TURN: InjectionKey<Turn> = Symbol('turn')

/** Null away from the station. */
export function useTurn(): Turn | null {
  return inject(TURN, null)
}

export function holdTurnWhile(turn: Turn | null, hasFailed: () => boolean): void {
  if (!turn) return
  watchEffect(() => (turn.isStuck.value = hasFailed()))
  onUnmounted(() => (turn.isStuck.value = false))
}
