<script setup lang="ts">
import { Check } from '@lucide/vue'
import { factText } from '../../../locales/format'
</script>

<template>
  <span class="slip">
    <span v-for="fact in ['3x4', '5x6', '7x8'] as const" :key="fact"
      >{{ factText(fact) }}<Check :stroke-width="3.5"
    /></span>
  </span>
</template>

<style scoped>
.slip {
  display: grid;
  padding: var(--space-2) var(--space-4);
  border-radius: var(--radius-s);
  background: white;
  box-shadow: var(--shadow-s);
  font-size: 1.4rem;
  font-weight: bold;
  rotate: -4deg;

  & > span {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  svg {
    color: var(--leaf);
  }
}
</style>
