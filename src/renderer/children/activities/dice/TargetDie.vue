<script setup lang="ts">
import { range } from '../../../../core/lists'

/** A twelve-sided die seen face on: one pentagon, with five more around it. */
defineProps<{ value: number | null }>()

function corner(radius: number, tenths: number): string {
  const angle = (tenths * Math.PI) / 5
  return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`
}

const [INNER, OUTER] = [35, 52]
const front = range(0, 4)
  .map((side) => corner(INNER, side * 2))
  .join(' ')
const sides = ['#ef9a62', '#d3683f', '#b4512f', '#c65f38', '#f5ae78'].map((fill, side) => ({
  fill,
  points: [
    corner(INNER, side * 2),
    ...range(0, 2).map((step) => corner(OUTER, side * 2 + step)),
    corner(INNER, side * 2 + 2),
  ].join(' '),
}))
</script>

<template>
  <svg
    class="target-die"
    viewBox="-54 -54 108 108"
    role="img"
    :aria-label="value === null ? $t('dice.notRolled') : $t('dice.targetDie', { value })"
  >
    <polygon v-for="{ fill, points } in sides" :key="fill" :fill :points />
    <polygon :points="front" fill="#fff1df" />
    <text y="14">{{ value ?? $t('common.question') }}</text>
  </svg>
</template>

<style scoped>
.target-die {
  display: block;
  flex: none;
  width: calc(var(--die-size, 5rem) * 1.32);
}

polygon {
  stroke: #83361c;
  stroke-linejoin: round;
  stroke-width: 2;
}

text {
  fill: var(--ink);
  font-size: 38px;
  font-weight: bold;
  text-anchor: middle;
}
</style>
