<script setup lang="ts">
import { Check } from '@lucide/vue'

defineProps<{ chosen: boolean; large?: boolean }>()
</script>

<template>
  <button type="button" class="chip" :class="{ large }" :aria-pressed="chosen">
    <slot />
    <span v-if="chosen" class="tick" aria-hidden="true"><Check :stroke-width="4" /></span>
  </button>
</template>

<style scoped>
.chip {
  position: relative;
  display: inline-flex;
  gap: var(--space-2);
  align-items: center;
  justify-content: center;
  min-width: 2.4rem;
  min-height: 2.4rem;
  padding: 0 var(--space-3);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-s);
  background: white;
  font-weight: bold;
  line-height: 1.15;

  &:hover {
    background: var(--teal-pale);
  }

  &[aria-pressed='true'] {
    border-color: var(--teal);
    background: var(--teal-pale);
    box-shadow: inset 0 0 0 0.12rem var(--teal);
  }

  &:disabled {
    opacity: 0.5;
    cursor: default;
  }
}

.large {
  min-width: var(--target);
  min-height: 3.3rem;
  border-radius: var(--radius-m);
}

.tick {
  position: absolute;
  inset-block-start: -0.3rem;
  inset-inline-end: -0.3rem;
  display: grid;
  place-items: center;
  width: 1rem;
  height: 1rem;
  border-radius: 50%;
  background: var(--teal);
  color: white;
  font-size: 0.55rem;
}
</style>
