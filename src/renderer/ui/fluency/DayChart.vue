<script setup lang="ts">
import { computed } from 'vue'
import { dayMarks, valueMarks } from '../../../core/day-chart'
import { daysBetween } from '../../../core/learning/days'
import { shortDayText } from '../../locales/format'
import { rateText } from './wording'

export interface ChartPoint {
  day: string
  value: number
  /** The point in words. */
  label: string
  isHollow?: boolean
}

/** Values by date, oldest first, joined by a line. The slot draws under them, and `reach` makes room for what it draws. */
const {
  points,
  width,
  height,
  reach = [],
} = defineProps<{
  name: string
  points: ChartPoint[]
  width: number
  height: number
  reach?: Pick<ChartPoint, 'day' | 'value'>[]
}>()
defineSlots<{ default?(scales: { x: (day: string) => number; y: (value: number) => number }): unknown }>()

const [LEFT, INSET, TOP, UNDER] = [30, 26, 8, 26]
const NUMBER_WIDTH = 24

const chart = computed(() => {
  const all = [...points, ...reach]
  const days = all.map(({ day }) => day).sort()
  const [first, last] = [days[0] ?? '', days.at(-1) ?? '']
  const span = daysBetween(first, last)
  const values = valueMarks(Math.max(...all.map(({ value }) => value)))
  const x = (day: string) =>
    LEFT + INSET + (width - LEFT - 2 * INSET) * (span > 0 ? daysBetween(first, day) / span : 0.5)
  const y = (value: number) => TOP + (height - TOP - UNDER) * (1 - value / (values.at(-1) ?? 1))

  // From the latest back, since that is the one which must have its number.
  let freeBefore = Infinity
  const dots = points.toReversed().map((point) => {
    const hasNumber = x(point.day) <= freeBefore
    if (hasNumber) freeBefore = x(point.day) - NUMBER_WIDTH
    return { ...point, hasNumber, x: x(point.day), y: y(point.value) }
  })
  return { x, y, values, dots, days: dayMarks(first, last) }
})
</script>

<template>
  <svg
    class="day-chart"
    :viewBox="`0 0 ${width} ${height}`"
    role="img"
    :aria-label="[name, ...points.map(({ label }) => label)].join($t('common.listSeparator'))"
  >
    <g v-for="value in chart.values" :key="value">
      <path :class="value === 0 ? 'floor' : 'rule'" :d="`M${LEFT} ${chart.y(value)}H${width}`" />
      <text class="mark" text-anchor="end" :x="LEFT - 6" :y="chart.y(value) + 4">{{ value }}</text>
    </g>
    <g v-for="day in chart.days" :key="day">
      <path class="floor" :d="`M${chart.x(day)} ${chart.y(0)}v5`" />
      <text class="mark" text-anchor="middle" :x="chart.x(day)" :y="height - 6">{{ shortDayText(day) }}</text>
    </g>
    <slot :x="chart.x" :y="chart.y" />
    <polyline :points="chart.dots.map(({ x, y }) => `${x},${y}`).join(' ')" />
    <g v-for="({ x, y, value, label, isHollow, hasNumber }, index) in chart.dots" :key="index">
      <circle :class="{ hollow: isHollow }" :cx="x" :cy="y" r="4.5">
        <title>{{ label }}</title>
      </circle>
      <text v-if="hasNumber" class="number" :x :y="isHollow && y + 24 < chart.y(0) ? y + 20 : y - 10">
        {{ rateText(value) }}
      </text>
    </g>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  overflow: visible;
  font-size: 13px;
}

.rule {
  stroke: var(--line);
}

.floor {
  stroke: var(--line-strong);
}

.mark {
  fill: var(--ink-soft);
}

polyline {
  fill: none;
  stroke: var(--teal);
  stroke-linejoin: round;
  stroke-width: 2;
}

circle {
  fill: var(--teal);
  stroke: var(--teal);
  stroke-width: 2;

  &.hollow {
    fill: white;
    stroke: var(--berry);
  }
}

.number {
  fill: var(--ink);
  font-weight: bold;
  text-anchor: middle;
}
</style>
