<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { linkState, slowCalls } from './link'
</script>

<template>
  <!-- Presses do nothing while one is on its way, and this says why. -->
  <div aria-live="polite">
    <p v-if="slowCalls > 0 && linkState === 'in'"><Hourglass aria-hidden="true" />{{ $t('room.slowLink') }}</p>
  </div>
</template>

<style scoped>
p {
  position: fixed;
  inset: auto auto calc(var(--notice-height) + var(--space-3)) 50%;
  z-index: 9;
  display: flex;
  gap: var(--space-2);
  align-items: center;
  padding: var(--space-2) var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--sun);
  box-shadow: var(--shadow-s);
  font-size: var(--text-l);
  font-weight: bold;
  white-space: nowrap;
  translate: -50%;
  pointer-events: none;
}
</style>
