import { computed, ref, watch } from 'vue'
import { compareInHand, isMultiplication, type Card } from '../../../../core/games/pairs/card'
import { usePairs } from './store'

export interface HandCard {
  /** A hand can hold two cards that look the same. */
  key: string
  card: Card
}

/** The open hand in order, and the cards picked from it: at most one of each sort. */
export function usePickedCards() {
  const pairs = usePairs()
  const picked = ref<HandCard[]>([])

  const hand = computed(() =>
    (pairs.own?.hand ?? [])
      .toSorted(compareInHand)
      .map((card, index, cards): HandCard => ({ card, key: `${card} ${index - cards.indexOf(card)}` })),
  )

  function toggle(choice: HandCard) {
    const wasPicked = picked.value.some(({ key }) => key === choice.key)
    const otherSort = picked.value.filter(({ card }) => isMultiplication(card) !== isMultiplication(choice.card))
    picked.value = wasPicked ? otherSort : [...otherSort, choice]
  }

  // After any move the hand starts afresh, except that a hint keeps its card picked.
  watch(
    [() => pairs.own?.moveNumber, () => pairs.own?.seat],
    () => {
      const hinted = [...picked.value, ...hand.value].find(({ card }) => card === pairs.own?.hint?.card)
      picked.value = hinted ? [hinted] : []
    },
    { immediate: true },
  )

  return { hand, picked, toggle }
}
