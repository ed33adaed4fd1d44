<script setup lang="ts">
import { isSpeed, MARK_SIZE, MARKS, type MarkName } from './marks'

defineProps<{ name: MarkName }>()

const VIEW_BOX = [-MARK_SIZE / 2, -MARK_SIZE / 2, MARK_SIZE, MARK_SIZE].join(' ')
</script>

<template>
  <svg class="mark-ink" :class="{ larger: isSpeed(name) }" :viewBox="VIEW_BOX" aria-hidden="true">
    <path v-bind="MARKS[name]" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1em;
  height: 1em;
  /* A mark stays inside its square, and a clip for each of hundreds is slow to draw. */
  overflow: visible;
}

.larger {
  width: 1.2em;
  height: 1.2em;
}
</style>
