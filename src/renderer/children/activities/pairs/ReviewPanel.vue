<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Review } from '../../../../core/games/pairs/game'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import { arriveFrom } from '../../../ui/motion'
import CardLesson from './CardLesson.vue'
import GameCard from './GameCard.vue'
import { usePairs } from './store'

/** For one child's eyes: the right answer to anything that they missed, and then the card that they drew. */
const { review } = defineProps<{ review: Review }>()

const pairs = usePairs()
const shownCount = ref(0)
const correction = computed(() => review.corrections[shownCount.value])

const vDrawn = { mounted: (card: Element) => arriveFrom(card, 'pile') }
const carryOn = () => pairs.move({ type: 'carry-on', seat: review.seat })

function next() {
  if (!review.drew && shownCount.value === review.corrections.length - 1) return carryOn()
  shownCount.value += 1
}
</script>

<template>
  <CardLesson
    v-if="correction"
    :key="shownCount"
    :fact="correction"
    :heading="shownCount === 0 ? $t('pairs.review.remember') : $t('pairs.review.and')"
    @done="next"
  />
  <section v-else class="panel review" :aria-label="$t('pairs.review.label')">
    <p>{{ review.drew ? $t('pairs.review.drew') : $t('pairs.review.pileEmpty') }}</p>
    <GameCard v-if="review.drew" v-drawn :card="review.drew" />
    <AppButton v-focus large tone="primary" @click="carryOn"
      >{{ $t('pairs.review.done') }}<ArrowRight aria-hidden="true"
    /></AppButton>
  </section>
</template>

<style scoped>
.review {
  --card-width: 6.6rem;
  display: flex;
  gap: var(--space-5);
  align-items: center;
  padding: var(--space-4) var(--space-5);
  font-size: var(--text-xl);
  font-weight: bold;
}
</style>
