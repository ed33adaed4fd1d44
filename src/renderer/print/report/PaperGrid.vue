<script setup lang="ts">
import { computed } from 'vue'
import type { Operation } from '../../../core/facts/fact'
import type { Progress } from '../../../core/learning/progress'
import { drawGrid, GRID_WIDTH_MM } from './grid-drawing'

/** A child's grid, drawn for their family. It shrinks if it is given less than its height. */
const {
  progress,
  heightMm,
  operation = 'multiply',
} = defineProps<{ progress: Progress; heightMm: number; operation?: Operation }>()

const grid = computed(() => drawGrid(progress, heightMm, operation))
</script>

<template>
  <svg
    :viewBox="`0 0 ${GRID_WIDTH_MM} ${heightMm}`"
    preserveAspectRatio="xMinYMin"
    role="img"
    :aria-label="$t('progress.grid')"
  >
    <path v-for="(shape, look) in grid.squares" :key="look" class="family-square" :class="look" :d="shape" />
    <path v-for="{ name, path } in grid.marks" :key="name" class="mark-ink" :class="name" v-bind="path" />
    <text v-for="look in ['heads', 'counts', 'dividends'] as const" :key="look" :class="look" aria-hidden="true">
      <tspan v-for="({ x, y, text, size }, index) in grid[look]" :key="index" :x :y :font-size="size.toFixed(1)">
        {{ text }}
      </tspan>
    </text>
  </svg>
</template>

<style scoped src="./family-squares.css"></style>
<style scoped>
svg {
  width: 100%;
  height: 100%;
}

.family-square {
  stroke-width: 0.25;
}

.mark-ink.not-asked {
  color: var(--line-strong);
}

text {
  fill: var(--ink);
  text-anchor: middle;
}

.dividends {
  font-weight: bold;
  text-anchor: start;
}

.heads {
  fill: var(--teal-dark);
  font-weight: bold;
}
</style>
