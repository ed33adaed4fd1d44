import { computed, ref, watch } from 'vue'
import { findNamed, type Card } from '../../../../core/games/pairs/card'
import { useTimeout } from '../../../ui/timer'
import { usePairs } from './store'

const HELP_AFTER_MS = 5000

/** For the child who is asked for a card. A wrong try only brings help: it is never sent, so it is never recorded. */
export function useReply() {
  const pairs = usePairs()
  const isAsked = computed(() => pairs.own !== null && pairs.own.asked?.seat === pairs.own.seat)
  const wanted = computed(() => (pairs.own?.asked ? (findNamed(pairs.own.hand, pairs.own.asked.for) ?? null) : null))
  const isHelped = ref(false)

  watch(isAsked, () => (isHelped.value = false))
  useTimeout(() =>
    isAsked.value && !pairs.isPaused ? { afterMs: HELP_AFTER_MS, run: () => (isHelped.value = true) } : null,
  )

  /** Null says that the card is not here. */
  function offer(card: Card | null) {
    if (card === wanted.value) return pairs.move({ type: 'reply' })
    isHelped.value = true
  }

  return { isAsked, wanted, isHelped, offer }
}
