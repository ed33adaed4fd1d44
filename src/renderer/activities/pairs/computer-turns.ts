import { computed, onWatcherCleanup, watch, type Ref } from 'vue'
import { computerMove } from '../../../core/pairs/computer'
import { usePairs } from './store'

/** Long enough for a slow reader to take in the play before. */
const READING_MS = 2600
const OPENING_MS = 1200

/** Makes the computer players' moves, at a pace that children can follow. */
export function useComputerTurns(isPaused: Ref<boolean>) {
  const pairs = usePairs()
  const nextMove = computed(() => pairs.game && computerMove(pairs.game))

  function moveNow() {
    if (nextMove.value) void pairs.move(nextMove.value)
  }

  watch(
    [nextMove, isPaused],
    ([move]) => {
      if (!move || isPaused.value) return
      const timer = window.setTimeout(moveNow, move.type === 'ready' ? OPENING_MS : READING_MS)
      onWatcherCleanup(() => window.clearTimeout(timer))
    },
    { immediate: true },
  )

  return { isComputerTurn: computed(() => Boolean(nextMove.value)), moveNow }
}
