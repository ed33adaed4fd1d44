<script setup lang="ts">
import type { FactKey } from '../../../core/facts/fact'
import PlayingCard from '../../ui/PlayingCard.vue'

/** A few facts as their cards, which give no answer away. Their size comes from `--card-width`. */
defineProps<{ facts: FactKey[] }>()

const MOST = 4
</script>

<template>
  <ul class="fact-cards" :aria-label="$t('lesson.facts.title')">
    <li v-for="fact in facts.slice(0, MOST)" :key="fact"><PlayingCard :card="fact" /></li>
    <li v-if="facts.length > MOST" class="more">{{ $t('lesson.facts.more', { n: facts.length - MOST }) }}</li>
  </ul>
</template>

<style scoped>
.fact-cards {
  display: flex;
  gap: calc(var(--card-width) * 0.1);
  align-items: center;
}

li:nth-child(odd) {
  rotate: -2deg;
}

li:nth-child(even) {
  rotate: 2deg;
}

.more {
  font-size: calc(var(--card-width) * 0.3);
  font-weight: bold;
}
</style>
