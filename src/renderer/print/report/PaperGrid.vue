<script setup lang="ts">
import { computed } from 'vue'
import type { Progress } from '../../../core/learning/progress'
import { drawGrid, GRID_WIDTH_MM } from './grid-drawing'

/** The desk's grid for one child, drawn for paper. It shrinks if it is given less than its height. */
const { progress, heightMm } = defineProps<{ progress: Progress; heightMm: number }>()

const grid = computed(() => drawGrid(progress, heightMm))
</script>

<template>
  <svg
    :viewBox="`0 0 ${GRID_WIDTH_MM} ${heightMm}`"
    preserveAspectRatio="xMinYMin"
    role="img"
    :aria-label="$t('progress.grid')"
  >
    <path v-for="(shape, look) in grid.squares" :key="look" :class="look" :d="shape" />
    <path v-for="{ name, path } in grid.marks" :key="name" class="mark-ink band" :class="name" v-bind="path" />
    <text v-for="look in ['heads', 'counts'] as const" :key="look" :class="look" aria-hidden="true">
      <tspan v-for="({ x, y, text, size }, index) in grid[look]" :key="index" :x :y :font-size="size.toFixed(1)">
        {{ text }}
      </tspan>
    </text>
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  height: 100%;
}

.outside {
  fill: #f4f4f0;
}

.band:not(.mark-ink) {
  fill: var(--band-fill);
  stroke: var(--band-edge, none);
  stroke-width: 0.25;

  &.needs-work {
    stroke-width: 0.4;
  }

  &.few {
    stroke-dasharray: 1 0.7;
    stroke-width: 0.3;
  }
}

text {
  fill: var(--ink);
  text-anchor: middle;
}

.heads {
  fill: var(--teal-dark);
  font-weight: bold;
}
</style>
