<script setup lang="ts">
import type { TypedQuestion } from '../../../core/learning/typed-response'

/** Down the left, then down the right: each question has the same place on the screen as on paper. */
defineProps<{ questions: TypedQuestion[] }>()
defineSlots<{ default(line: { question: TypedQuestion; index: number }): unknown }>()
</script>

<template>
  <ol :style="{ '--rows': Math.ceil(questions.length / 2) }">
    <li v-for="(question, index) in questions" :key="index"><slot :question :index /></li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid: repeat(var(--rows), 1fr) / auto-flow minmax(0, 1fr);
  column-gap: 0.6em;
}

li {
  display: grid;
  align-items: center;
}
</style>
