<script setup lang="ts">
import type { Band } from '../../../core/learning/fact-state'

defineProps<{ band: Band }>()
</script>

<template>
  <svg class="mark" viewBox="0 0 16 16" aria-hidden="true">
    <path v-if="band === 'secure'" d="M3 8.5l3.5 3.5L13 4.5" stroke-width="2.6" />
    <template v-else-if="band === 'getting-there'">
      <circle cx="8" cy="8" r="5.5" />
      <path d="M8 2.5a5.5 5.5 0 0 0 0 11z" fill="currentColor" />
    </template>
    <path v-else-if="band === 'needs-work'" d="M8 2.8l5.7 10.2H2.3z" fill="currentColor" />
    <circle v-else cx="8" cy="8" r="1.1" fill="currentColor" />
  </svg>
</template>

<style scoped>
.mark {
  flex: none;
  width: 1em;
  height: 1em;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.5;
}
</style>
