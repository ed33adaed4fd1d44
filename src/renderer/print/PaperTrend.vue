<script setup lang="ts">
import { computed } from 'vue'
import { percentRight } from '../../core/learning/class-figures'
import type { TrendPoint } from '../../core/learning/trend'
import { sumOf } from '../../core/lists'
import { t } from '../locales'
import { percentText, scoreText, shortDayText } from '../locales/format'
import SheetSection from './SheetSection.vue'
import './state-paint.css'

/** Both of the desk's charts in one, with so few shapes that a class's reports print quickly. Its units are millimetres. */
const { points } = defineProps<{ points: TrendPoint[] }>()

const STACK = ['secure', 'getting-there', 'needs-work'] as const
const [WIDTH, FLOOR, HEIGHT] = [96, 20, 27.4]
const MOST_DATES = 6
const LABEL_HEIGHT = 3

const chart = computed(() => {
  const step = WIDTH / points.length
  const width = Math.min(step * 0.8, 11)
  const unit = (FLOOR - 0.5) / Math.max(1, ...points.map(({ bands }) => sumOf(STACK, (band) => bands[band])))
  const middleOf = (index: number) => (index + 0.5) * step
  const datesApart = Math.ceil(points.length / MOST_DATES)

  const bars = STACK.map((band, level) => {
    const shapes = points.map(({ bands }, index) => {
      const base = FLOOR - sumOf(STACK.slice(0, level), (lower) => bands[lower]) * unit
      return bands[band] > 0 ? `M${middleOf(index) - width / 2} ${base}v${-bands[band] * unit}h${width}V${base}z` : ''
    })
    return { band, shape: shapes.join('') }
  })
  const labels = points.flatMap(({ bands, accuracy, to }, index) => {
    const x = middleOf(index)
    const all = [
      bands.secure > 0 && {
        look: 'count',
        x,
        y: FLOOR - Math.max(0.7, (bands.secure * unit - LABEL_HEIGHT) / 2 + 0.6),
        text: bands.secure,
      },
      accuracy.outOf > 0 && { look: 'right', x, y: FLOOR + 3.1, text: percentText(percentRight(accuracy)) },
      (points.length - 1 - index) % datesApart === 0 && { look: 'date', x, y: FLOOR + 6.6, text: shortDayText(to) },
    ]
    return all.filter((label) => label !== false)
  })
  return { bars, labels, smallType: Math.min(2.7, step / 2.7) }
})

/** The first period and the last. */
const summary = computed(() =>
  points
    .filter((_, index) => index === 0 || index === points.length - 1)
    .map(({ to, bands, accuracy }) =>
      t('report.trendLabel', { date: shortDayText(to), secure: bands.secure, score: scoreText(accuracy) }),
    )
    .join(t('common.listSeparator')),
)
</script>

<template>
  <SheetSection :title="$t('report.trend')">
    <template v-if="points.length > 1">
      <svg class="state-paint" :viewBox="`0 0 ${WIDTH} ${HEIGHT}`" role="img" :aria-label="summary">
        <path v-for="{ band, shape } in chart.bars" :key="band" :class="band" :d="shape" />
        <path class="floor" :d="`M0 ${FLOOR}H${WIDTH}`" />
        <text :font-size="chart.smallType" aria-hidden="true">
          <tspan v-for="({ look, x, y, text }, index) in chart.labels" :key="index" :class="look" :x :y>
            {{ text }}
          </tspan>
        </text>
      </svg>
      <p class="note">{{ $t('report.trendNote') }}</p>
    </template>
    <p v-else>{{ $t('report.noTrend') }}</p>
  </SheetSection>
</template>

<style scoped>
svg {
  display: block;
  overflow: visible;

  .secure,
  .getting-there {
    stroke: var(--line-strong);
    stroke-width: 0.12;
  }

  .needs-work {
    stroke-width: 0.25;
  }
}

.floor {
  stroke: var(--line-strong);
  stroke-width: 0.25;
}

.count {
  font-weight: bold;
}

.date {
  fill: var(--ink-soft);
  font-size: 2.7px;
}

.note {
  color: var(--ink-soft);
  font-size: 7.5pt;
}
</style>
