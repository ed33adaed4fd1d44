<script setup lang="ts">
import type { Band } from '../../../core/learning/fact-state'
import FactMark from './FactMark.vue'

/** `few` marks a state that rests on one or two answers. `slow` puts the hourglass in place of the state's mark. */
defineProps<{ band: Band; few?: boolean; slow?: boolean }>()
</script>

<template>
  <span class="tile band" :class="[band, { few }]">
    <FactMark :name="slow ? 'slow' : band" />
    <slot />
  </span>
</template>

<style scoped>
.tile {
  display: inline-flex;
  flex: none;
  gap: 0.3em;
  align-items: center;
  justify-content: center;
  min-width: 1.6em;
  min-height: 1.6em;
  border-radius: 0.3em;
  background: var(--band-fill);
  line-height: 1.1;
  white-space: nowrap;
}

.needs-work {
  box-shadow: inset 0 0 0 0.13em var(--band-edge);
  font-weight: bold;
}

.not-asked {
  box-shadow: inset 0 0 0 1px var(--band-edge);
}

.few {
  box-shadow: none;
  outline: 0.1em dashed var(--band-edge);
  outline-offset: -0.1em;
}
</style>
