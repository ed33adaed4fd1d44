import { computed, ref, watch } from 'vue'
import { computerPlan } from '../../../../core/games/dice/computer'
import { isCooperative, WAIT_AFTER_MISS_MS } from '../../../../core/games/dice/game'
import { t } from '../../../locales'
import { useComfort } from '../../../ui/stores/comfort'
import { useTimeout } from '../../../ui/timer'
import { useDice } from './store'

/** Everything in the game that happens by itself after a time. All of it waits while the game is paused. */
export function useDiceClocks(tapCount: () => number) {
  const dice = useDice()
  const comfort = useComfort()
  const running = computed(() => (dice.isPaused || dice.isTumbling ? null : dice.game))

  useTimeout(() => {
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
  useTimeout(() =>
    isOpen.value ? { afterMs: WAIT_AFTER_MISS_MS, run: () => (waitedMs.value = WAIT_AFTER_MISS_MS) } : null,
  )

  /** The time that the caller has for their next tap, or null if none is running. */
  const callMs = computed(() => {
    const game = running.value
    if (comfort.has('noTimeLimits')) return null
    if (game?.stage.name !== 'building' || isCooperative(game.options.mode)) return null
    return game.options.callSeconds && game.options.callSeconds * 1000
  })
  useTimeout(() => (callMs.value ? { tapCount: tapCount(), afterMs: callMs.value, run: runOut } : null))

  async function runOut() {
    const stage = dice.game?.stage
    await dice.move({ type: 'lose-call' })
    if (stage?.name === 'building' && dice.game?.stage.name === 'open')
      dice.notice = t('dice.open.timeRanOut', { name: dice.characterAt(stage.caller).name })
  }

  return { waitedMs, callMs }
}
