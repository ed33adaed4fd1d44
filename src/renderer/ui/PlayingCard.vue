<script setup lang="ts">
import { computed } from 'vue'
import { factOn, type Card } from '../../core/games/pairs/card'
import AnimalNumber from './animals/AnimalNumber.vue'

/** Its size comes from `--card-width`. With no card it is face down, and holds nothing that could be read. */
const { card = null } = defineProps<{ card?: Card | null; animals?: boolean }>()

const fact = computed(() => (card === null ? null : factOn(card)))
</script>

<template>
  <span v-if="card === null" class="card back" />
  <span
    v-else
    class="card"
    :class="[fact ? 'multiplication' : 'result', `long-${card.length}`, { animals }]"
    :data-card="card"
  >
    <span v-if="animals" class="cast" aria-hidden="true">
      <AnimalNumber :value="fact ? fact.a : Number(card)" />
      <span v-if="fact" class="times"><span class="cross" /><AnimalNumber :value="fact.b" /></span>
    </span>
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

.cast {
  position: absolute;
  inset: 2% 0 31%;
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
}

.times {
  display: flex;
  align-items: center;
}

/* Drawn, so that the card's text is the same with and without its animals. */
.cross {
  --bar: linear-gradient(var(--teal) 0 0) center no-repeat;
  width: calc(var(--width) * 0.11);
  aspect-ratio: 1;
  background: var(--bar), var(--bar);
  background-size:
    100% 24%,
    24% 100%;
  rotate: 45deg;
}

.card.animals {
  --animal-height: calc(var(--width) * 0.5);

  .face {
    position: absolute;
    inset: auto 0 4%;
    display: grid;
    place-items: center;
    width: auto;
    height: 27%;
    aspect-ratio: auto;
    margin: 0;
    background: none;
    font-size: calc(var(--width) * 0.33);
  }
}

.multiplication.animals {
  background: url('./card-river.svg') bottom / 100% no-repeat var(--teal-pale);

  &.long-3 .cast {
    top: 12%;
  }

  /* A factor of two digits needs a line to itself. */
  &:not(.long-3) {
    --animal-height: calc(var(--width) * 0.38);

    .cast {
      flex-direction: column;
      align-items: end;
    }

    .face {
      font-size: calc(var(--width) * 0.28);
    }
  }
}

.result.animals {
  .cast {
    inset: 4% 4% 33%;
    border-radius: calc(var(--width) * 0.09);
    background: var(--paper);
  }

  .face {
    bottom: 6%;
    font-size: calc(var(--width) * 0.35);
  }

  &::before,
  &::after {
    content: none;
  }

  &.long-1 {
    --animal-height: calc(var(--width) * 0.68);
  }

  &.long-3 {
    --animal-height: calc(var(--width) * 0.35);
  }
}
</style>
