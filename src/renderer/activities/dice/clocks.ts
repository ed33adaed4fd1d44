import { computed, ref, watch } from 'vue'
import { computerPlan } from '../../../core/dice/computer'
import { isCooperative, WAIT_AFTER_MISS_MS } from '../../../core/dice/game'
import { useComfort } from '../../stores/comfort'
import { useAppointment } from '../../ui/timer'
import { useDice } from './store'

/** Everything in the game that happens by itself after a time. All of it waits while the game is paused. */
export function useDiceClocks(hasStartedSum: () => boolean) {
  const dice = useDice()
  const comfort = useComfort()
  const running = computed(() => (dice.isPaused || dice.isTumbling ? null : dice.game))

  useAppointment(() => {
    const plan = running.value && computerPlan(running.value)
    return plan && { afterMs: plan.afterMs, run: () => dice.move(plan.move) }
  })

  /** How long the call has been open, as far as the rules care. */
  const waitedMs = ref(0)
  const isOpen = computed(() => running.value?.stage.name === 'open')
  watch(
    () => dice.game?.stage.name,
    () => (waitedMs.value = 0),
    { flush: 'sync' },
  )
  useAppointment(() =>
    isOpen.value ? { afterMs: WAIT_AFTER_MISS_MS, run: () => (waitedMs.value = WAIT_AFTER_MISS_MS) } : null,
  )

  /** The time that the caller has left to start a sum, or null if none is running. */
  const callMs = computed(() => {
    const game = running.value
    if (comfort.has('noTimeLimits')) return null
    if (game?.stage.name !== 'building' || isCooperative(game.options.mode) || hasStartedSum()) return null
    return game.options.callSeconds && game.options.callSeconds * 1000
  })
  useAppointment(() => (callMs.value ? { afterMs: callMs.value, run: () => dice.move({ type: 'lose-call' }) } : null))

  return { waitedMs, callMs }
}
