<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { isInTables, productOf } from '../../../core/facts/fact'
import type { Review } from '../../../core/pairs/game'
import AppButton from '../../ui/AppButton.vue'
import FactArray from '../../ui/FactArray.vue'
import { vFocus } from '../../ui/focus'
import { arriveFrom } from '../../ui/motion'
import PlayingCard from '../../ui/PlayingCard.vue'
import { usePairs } from './store'

/** For one child's eyes: the card that they drew, and the right answer to anything that they missed. */
defineProps<{ review: Review }>()

const pairs = usePairs()
const drawn = useTemplateRef('drawn')

onMounted(() => drawn.value && arriveFrom(drawn.value.$el, 'pile'))
</script>

<template>
  <section
    class="panel review"
    :class="{ teaching: review.corrections.length > 0 }"
    :aria-label="$t('pairs.review.label')"
  >
    <figure v-if="review.drew" class="drawn">
      <figcaption>{{ $t('pairs.review.drew') }}</figcaption>
      <PlayingCard ref="drawn" :card="review.drew" />
    </figure>
    <p v-else-if="review.corrections.length === 0" class="nothing">{{ $t('pairs.review.pileEmpty') }}</p>

    <figure v-for="(fact, index) in review.corrections" :key="index" class="correction">
      <figcaption>
        <span>{{ index === 0 ? $t('pairs.review.remember') : $t('pairs.review.and') }}</span>
        {{ $t('facts.equation', { ...fact, result: productOf(fact) }) }}
      </figcaption>
      <FactArray v-if="isInTables(fact)" :fact />
    </figure>

    <AppButton v-focus large tone="primary" @click="pairs.move({ type: 'carry-on' })">
      {{ review.corrections.length > 0 ? $t('pairs.review.gotIt') : $t('pairs.review.done')
      }}<ArrowRight aria-hidden="true" />
    </AppButton>
  </section>
</template>

<style scoped>
.review {
  display: flex;
  gap: var(--space-4);
  align-items: center;
  max-width: 100%;
  min-height: 0;
  padding: var(--space-3) var(--space-5);
  white-space: nowrap;
}

.teaching {
  flex: 0 1 14.5rem;
}

figure {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  align-items: center;
  justify-content: center;
  font-weight: bold;
}

.drawn {
  --card-width: 5.6rem;
}

.drawn,
.nothing {
  font-size: var(--text-l);
}

.correction {
  flex: 0 1 17rem;
  min-width: 0;
  height: 100%;
  padding: var(--space-1) var(--space-3) var(--space-2);
  border: 0.12rem solid var(--sun);
  border-radius: var(--radius-m);

  figcaption {
    font-size: var(--text-xl);
    line-height: 1.1;
    text-align: center;
  }

  span {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-m);
  }
}
</style>
