<script setup lang="ts">
import { computed } from 'vue'
import { factOn, type Card } from '../../core/pairs/card'

/** Its size comes from `--card-width`. With no card it is face down, and holds nothing that could be read. */
const { card = null } = defineProps<{ card?: Card | null }>()

const fact = computed(() => (card === null ? null : factOn(card)))
</script>

<template>
  <span v-if="card === null" class="card back" />
  <span v-else class="card" :class="[fact ? 'multiplication' : 'result', `long-${card.length}`]" :data-card="card">
    <span class="face">{{ fact ? $t('common.factOnCard', { ...fact }) : card }}</span>
  </span>
</template>

<style scoped>
.card {
  --width: var(--card-width, 5rem);
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: var(--width);
  height: calc(var(--width) * 1.32);
  border: calc(var(--width) * 0.055) solid white;
  border-radius: calc(var(--width) * 0.13);
  box-shadow: var(--shadow-s);
  color: var(--ink);
  font-size: calc(var(--width) * 0.38);
  font-weight: bold;
  line-height: 1;
  white-space: nowrap;
}

.back {
  background: url('./card-back.svg') center / cover;
}

.multiplication {
  background: url('./card-reeds.svg') bottom / 100% no-repeat var(--teal-pale);

  .face {
    margin-bottom: 0.35em;
  }

  &.long-4 {
    font-size: calc(var(--width) * 0.32);
  }

  &.long-5 {
    font-size: calc(var(--width) * 0.27);
  }
}

.result {
  background: var(--sun);

  .face {
    display: grid;
    place-items: center;
    width: calc(var(--width) * 0.76);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--paper);
    font-size: 1.15em;
  }

  &.long-3 .face {
    font-size: 0.95em;
  }

  &::before,
  &::after {
    content: '';
    position: absolute;
    inset: 4% auto auto 6%;
    width: 13%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--sun-pale);
  }

  &::after {
    inset: auto 6% 4% auto;
  }
}
</style>
