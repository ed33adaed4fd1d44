import { computed } from 'vue'
import { computerMove } from '../../../../core/games/pairs/computer'
import { useComfort } from '../../../ui/stores/comfort'
import { useTimeout } from '../../../ui/timer'
import { usePairs } from './store'

/** Long enough for a slow reader to take in the play before. */
const READING_MS = 2600
const OPENING_MS = 1200

/** Makes the computer players' moves, at a pace that children can follow. With no time limits, each waits for a press. */
export function useComputerTurns() {
  const pairs = usePairs()
  const waitsForPress = computed(() => useComfort().has('noTimeLimits'))
  const nextMove = computed(() => pairs.game && computerMove(pairs.game))

  function moveNow() {
    if (nextMove.value) void pairs.move(nextMove.value)
  }

  useTimeout(() => {
    const move = nextMove.value
    return move && !pairs.isPaused && !waitsForPress.value
      ? { afterMs: move.type === 'ready' ? OPENING_MS : READING_MS, run: moveNow }
      : null
  })

  return { isComputerTurn: computed(() => Boolean(nextMove.value)), waitsForPress, moveNow }
}
