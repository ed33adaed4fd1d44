<script setup lang="ts">
import { spell, type Fact } from '../../core/facts/fact'
import { equationText, numbersOf } from '../locales/format'
import BigSum from './BigSum.vue'
import FactPicture from './FactPicture.vue'

/** The flash card of a division, which has a triangle in place of a story. It takes the room of a `FlashCard`. */
defineProps<{ fact: Fact; covered?: boolean }>()
</script>

<template>
  <div class="division-card">
    <div class="sum">
      <BigSum :fact :is-answered="!covered" />
      <p class="link">{{ covered ? $t('division.think', numbersOf(fact)) : equationText({ a: fact.a, b: fact.b }) }}</p>
    </div>
    <FactPicture :key="spell(fact)" :fact :covered />
  </div>
</template>

<style scoped>
.division-card {
  --sum-size: 3.6rem;
  display: grid;
  grid: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-3);
  width: 56rem;
  max-width: 100%;
  height: 27rem;
  font-size: var(--text-l);
}

.sum {
  padding-top: var(--space-2);
  text-align: center;
}

.link {
  color: var(--teal);
  font-size: var(--text-xl);
  font-weight: bold;
}

/* A browser that is upright, or short under its toolbars. */
@media screen and (max-width: 62em), screen and (max-height: 42em) {
  .division-card {
    --sum-size: 3rem;
    height: 23rem;
  }
}
</style>
