<script setup lang="ts">
import type { Level } from '../../../core/learning/class-figures'

defineProps<{ level: Level }>()
</script>

<template>
  <span class="level" :class="level"><slot /></span>
</template>

<style scoped>
/* The harder the fact, the darker its square, so that the order reads in grey and with any colour blindness. */
.level {
  display: inline-flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 1.6em;
  min-height: 1.6em;
  border-radius: 0.3em;
  line-height: 1.05;
  white-space: nowrap;
}

.well {
  background: #e4f2e0;
}

.fair {
  background: #fbdc8e;
}

.shaky {
  background: #ee9a58;
  color: #2b1608;
}

.hard {
  background: #96301f;
  color: white;
}

.few,
.helped,
.unknown {
  border: 1px solid #b9c0bc;
  background: white;
  color: var(--ink-soft);
}

.few {
  border: 0.1em dashed var(--line-strong);
}

.helped {
  background: var(--teal-pale);
}
</style>
