<script setup lang="ts">
import type { Band } from '../../../core/learning/fact-state'
import SpeedMark from './SpeedMark.vue'
import StateMark from './StateMark.vue'

/** `few` marks a state that rests on one or two answers. `slow` puts the hourglass in place of the state's mark. */
defineProps<{ band: Band; few?: boolean; slow?: boolean }>()
</script>

<template>
  <span class="tile" :class="[band, { few }]">
    <SpeedMark v-if="slow" speed="slow" />
    <StateMark v-else :band />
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
  line-height: 1.1;
  white-space: nowrap;
}

.secure {
  background: var(--secure);
  color: #12301c;
}

.getting-there {
  background: var(--getting-there);
}

.needs-work {
  background: var(--needs-work);
  box-shadow: inset 0 0 0 0.13em var(--berry);
  color: #8c2a1c;
  font-weight: bold;
}

.not-asked {
  background: var(--not-asked);
  box-shadow: inset 0 0 0 1px #b9c0bc;
  color: var(--ink-soft);
}

.few {
  box-shadow: none;
  outline: 0.1em dashed var(--line-strong);
  outline-offset: -0.1em;

  &.secure {
    background: color-mix(in srgb, var(--secure) 50%, white);
  }

  &.getting-there {
    background: color-mix(in srgb, var(--getting-there) 50%, white);
  }

  &.needs-work {
    outline-color: var(--berry);
  }
}
</style>
