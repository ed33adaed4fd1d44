<script setup lang="ts">
import { computed } from 'vue'
import { productOf, type Fact } from '../../core/facts/fact'

/** `a` rows of `b` dots, with the running total beside each row. The last total is the answer. */
const { fact } = defineProps<{ fact: Fact }>()

const STEP = 12
const TOTALS_WIDTH = 30

/** A small gap after every fifth dot makes a row countable at a glance. */
const offset = (index: number) => (index - 0.5) * STEP + Math.floor((index - 1) / 5) * 3

const width = computed(() => offset(Math.max(fact.b, 1)) + STEP / 2)
const height = computed(() => offset(Math.max(fact.a, 1)) + STEP / 2)
</script>

<template>
  <svg
    class="array"
    :viewBox="`-2 -2 ${width + TOTALS_WIDTH} ${height + 4}`"
    :style="{ maxHeight: `${(height + 4) / 6.5}rem` }"
    role="img"
    :aria-label="$t('facts.arrayLabel', { ...fact, result: productOf(fact) })"
  >
    <g
      v-for="row in Math.max(fact.a, 1)"
      :key="row"
      :class="{ last: row >= fact.a }"
      :transform="`translate(0 ${offset(row)})`"
    >
      <rect class="row-back" x="-1" y="-5.5" :width="width + 2" height="11" rx="5.5" />
      <circle
        v-for="dot in fact.a === 0 ? 0 : fact.b"
        :key="dot"
        :cx="offset(dot)"
        r="4.2"
        :class="{ beyond: dot > 5 && dot <= 10 }"
      />
      <rect v-if="row >= fact.a" class="answer-back" :x="width + 3" y="-6.5" width="24" height="13" rx="5" />
      <text :x="width + 15" y="3.8">{{ Math.min(row, fact.a) * fact.b }}</text>
    </g>
  </svg>
</template>

<style scoped>
.array {
  width: 100%;
  height: 100%;
  min-height: 0;
}

.row-back {
  fill: var(--teal-pale);
}

circle {
  fill: var(--teal);

  &.beyond {
    fill: #4ba3b0;
  }
}

.answer-back {
  fill: var(--sun);
}

text {
  fill: var(--ink-soft);
  font-size: 10.5px;
  text-anchor: middle;
}

.last text {
  fill: var(--ink);
  font-weight: bold;
}
</style>
