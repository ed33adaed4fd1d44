<script setup lang="ts">
import type { Component } from 'vue'

const {
  tone = 'plain',
  icon = undefined,
  label = undefined,
  caption = '',
} = defineProps<{
  tone?: 'plain' | 'primary' | 'sunny' | 'quiet' | 'danger'
  /** For children's screens. */
  large?: boolean
  icon?: Component
  /** The name of a button that shows only its icon. */
  label?: string
  /** One word of the label, for under a large icon that does not explain itself. A finger cannot hover. */
  caption?: string
}>()
</script>

<template>
  <button
    type="button"
    class="button"
    :class="[tone, { large, round: !$slots.default, captioned: caption }]"
    :aria-label="label"
    :title="label"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <small v-if="caption">{{ caption }}</small>
    <slot />
  </button>
</template>

<style scoped>
.button {
  --edge: var(--line-strong);
  display: inline-flex;
  gap: var(--space-2);
  align-items: center;
  justify-content: center;
  min-height: 2.4rem;
  padding: 0 var(--space-4);
  border: 1px solid var(--edge);
  border-radius: var(--radius-s);
  background: var(--paper);
  font-weight: bold;
  line-height: 1.15;
  transition:
    translate var(--quick),
    filter var(--quick);

  &:hover {
    filter: brightness(0.96);
  }

  &:disabled,
  &[aria-disabled='true'] {
    opacity: 0.55;
    cursor: default;
  }
}

.primary {
  --edge: var(--teal-dark);
  background: var(--teal);
  color: white;
}

.sunny {
  --edge: var(--sun-dark);
  background: var(--sun);
}

.danger {
  --edge: var(--berry);
  background: var(--berry);
  color: white;
}

.button.quiet {
  --edge: transparent;
  padding: 0 var(--space-2);
  background: none;
  color: var(--teal);
  font-weight: bold;

  &:hover {
    background: var(--teal-pale);
  }
}

.large {
  min-height: 3.3rem;
  padding: 0 var(--space-5);
  border-width: 0.12rem;
  border-radius: var(--radius-pill);
  box-shadow: 0 0.2rem 0 var(--edge);
  font-size: var(--text-l);

  &:active {
    translate: 0 0.15rem;
  }
}

.button.round {
  flex: none;
  width: 2.4rem;
  padding: 0;

  &.large {
    width: 3.3rem;
  }

  &.large.captioned {
    flex-direction: column;
    gap: 0;
    width: auto;
    min-width: 3.3rem;
    padding-inline: var(--space-2);
    border-radius: var(--radius-m);
  }

  small {
    font-size: 0.8rem;
  }
}
</style>
