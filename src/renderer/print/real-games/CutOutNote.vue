<script setup lang="ts">
import { Scissors } from '@lucide/vue'

defineProps<{ text: string }>()
</script>

<template>
  <p>
    <Scissors aria-hidden="true" /><span class="one-line">{{ text }}</span>
    <slot />
  </p>
</template>

<style scoped>
p {
  display: flex;
  gap: 2mm;
  align-items: center;
  height: 7mm;
  color: var(--ink-soft);
  font-size: 8.5pt;
  white-space: nowrap;
}
</style>
