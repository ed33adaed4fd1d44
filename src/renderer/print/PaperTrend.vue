<script setup lang="ts">
import { computed } from 'vue'
import type { TrendPoint } from '../../core/learning/trend'
import { t } from '../locales'
import { percentText, scoreText, shortDayText } from '../locales/format'
import { STACKED_BANDS, trendColumnsOf } from '../ui/progress/trend-columns'
import SheetSection from './SheetSection.vue'

/** Both of the desk's charts in one, with so few shapes that a class's reports print quickly. Its units are millimetres. */
const { points } = defineProps<{ points: TrendPoint[] }>()

const [WIDTH, FLOOR, HEIGHT] = [96, 20, 27.4]
const TALLEST = FLOOR - 0.5
const LABEL_HEIGHT = 3

const chart = computed(() => {
  const step = WIDTH / points.length
  const width = Math.min(step * 0.8, 11)
  const columns = trendColumnsOf(points).map((column, index) => ({ ...column, x: (index + 0.5) * step }))

  const bars = STACKED_BANDS.map((band) => {
    const shapes = columns.flatMap(({ parts, x }) =>
      parts
        .filter((part) => part.band === band)
        .map(
          ({ base, height }) =>
            `M${x - width / 2} ${FLOOR - base * TALLEST}v${-height * TALLEST}h${width}v${height * TALLEST}z`,
        ),
    )
    return { band, shape: shapes.join('') }
  })
  const labels = columns.flatMap(({ point, parts, percent, isDated, x }) => {
    const secure = parts.find(({ band }) => band === 'secure')
    const all = [
      secure !== undefined && {
        look: 'count',
        x,
        y: FLOOR - Math.max(0.7, (secure.height * TALLEST - LABEL_HEIGHT) / 2 + 0.6),
        text: secure.count,
      },
      percent !== null && { look: 'right', x, y: FLOOR + 3.1, text: percentText(percent) },
      isDated && { look: 'date', x, y: FLOOR + 6.6, text: shortDayText(point.to) },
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
      <svg :viewBox="`0 0 ${WIDTH} ${HEIGHT}`" role="img" :aria-label="summary">
        <path v-for="{ band, shape } in chart.bars" :key="band" class="band" :class="band" :d="shape" />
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
}

.band {
  fill: var(--band-fill);
  stroke: var(--band-edge, var(--line-strong));
  stroke-width: 0.12;
}

.needs-work {
  stroke-width: 0.25;
}

text {
  fill: var(--ink);
  text-anchor: middle;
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
