<script setup lang="ts">
import { computed } from 'vue'
import { productOf, type Fact } from '../../core/facts/fact'
import { t } from '../locales'
import { numbersOf } from '../locales/format'

/** A fact's family: the product above its factors. The answer of a division is picked out, or `covered`. */
const { fact, covered } = defineProps<{ fact: Fact; covered?: boolean }>()

const corners = computed(() => [
  { x: 100, y: 36, text: productOf(fact), look: 'product' },
  { x: 36, y: 148, text: fact.a, look: 'factor' },
  { x: 164, y: 148, text: covered ? t('common.question') : fact.b, look: fact.isDivision ? 'answer' : 'factor' },
])
const signs = computed(() => [
  { x: 68, y: 92, text: t('division.sign') },
  { x: 132, y: 92, text: t('division.sign') },
  { x: 100, y: 148, text: t('common.times') },
])
</script>

<template>
  <svg
    class="fact-triangle"
    :class="{ covered }"
    viewBox="0 0 200 184"
    role="img"
    :aria-label="$t(covered ? 'division.coveredTriangle' : 'division.triangle', numbersOf(fact))"
  >
    <path d="M100 36 164 148H36Z" />
    <g v-for="({ x, y, text }, index) in signs" :key="index" class="sign">
      <circle :cx="x" :cy="y" r="15" />
      <text :x :y dy="0.33em">{{ text }}</text>
    </g>
    <g v-for="{ x, y, text, look } in corners" :key="x" :class="look">
      <circle :cx="x" :cy="y" r="31" />
      <text :x :y dy="0.35em" :font-size="String(text).length > 2 ? 28 : 37">{{ text }}</text>
    </g>
  </svg>
</template>

<style scoped>
path,
circle {
  fill: white;
  stroke: var(--teal);
  stroke-width: 2.5;
}

path {
  fill: var(--teal-pale);
}

text {
  fill: var(--ink);
  font-weight: bold;
  text-anchor: middle;
}

.product circle {
  stroke-width: 5;
}

.sign {
  font-size: 32px;

  circle {
    stroke: none;
  }

  text {
    fill: var(--teal);
  }
}

.answer circle {
  fill: var(--sun);
  stroke: var(--sun-dark);
}

.covered .answer circle {
  fill: var(--sun-pale);
  stroke-dasharray: 6 4;
}
</style>
