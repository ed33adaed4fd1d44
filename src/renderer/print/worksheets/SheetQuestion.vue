<script setup lang="ts">
import { computed } from 'vue'
import type { TypedQuestion } from '../../../core/learning/typed-response'
import { letterOf } from '../../../core/paper/marks'
import { partsOf } from './question-parts'

/** One line of a worksheet, on paper and while marking. The slot fills its answer box. */
const { question } = defineProps<{ question: TypedQuestion; index: number }>()
defineSlots<{ default?(box: { answer: string }): unknown }>()

const parts = computed(() => partsOf(question))
</script>

<template>
  <span class="question">
    <span class="letter">{{ letterOf(index) }}</span>
    <span class="before" :class="question.kind">{{ parts.before }}</span>
    <span class="answer-box"><slot :answer="parts.answer" /></span>
    <span v-if="parts.after">{{ parts.after }}</span>
  </span>
</template>

<style scoped>
.question {
  display: flex;
  gap: 0.35em;
  align-items: center;
  line-height: 1;
  white-space: nowrap;
}

.letter {
  display: grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2em;
  border: 0.08em solid;
  border-radius: 50%;
  color: var(--teal);
  font-size: 0.56em;
  font-weight: bold;
}

/* Wide enough for 12 × 12, so that the boxes stand in a column. */
.before {
  flex: none;
  min-width: 4.7em;
  text-align: end;

  &.reverse {
    min-width: 2.2em;
  }
}

/* 144 ÷ 12 is a digit longer. */
ol:has(.divide) .before:not(.reverse) {
  min-width: 5.3em;
}

.answer-box {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.8em;
  height: 1.65em;
  border: 0.05em solid var(--ink-soft);
  border-radius: 0.3em;
  background: white;
}
</style>
