<script setup lang="ts">
import { computed } from 'vue'
import { percentRight } from '../../../core/learning/class-figures'
import { endsOf, type Growth } from '../../../core/learning/growth'
import type { Progress } from '../../../core/learning/progress'
import { t } from '../../locales'
import { percentText, scoreText, shortDayText } from '../../locales/format'
import ReportCard from './ReportCard.vue'

const { growth, own } = defineProps<{ growth: Growth; own: Progress }>()

/** In millimetres. */
const [WIDTH, FLOOR, HEIGHT, TALLEST] = [82, 15.6, 19, 12.4]
const MOST_DATES = 5

const changeText = (from: string, to: string) => (from === to ? to : t('report.growth.change', { from, to }))

const figures = computed(() => {
  const [from, to] = [growth.secureBefore, own.bands.secure]
  const ends = endsOf(growth)
  const [first, last] = [ends?.first.accuracy, ends?.last.accuracy]
  return [
    from + to > 0 && {
      name: t('report.growth.secure'),
      value: changeText(String(from), String(to)),
      note: t('report.growth.ofAll', own.set.length),
    },
    first &&
      last && {
        name: t('report.growth.right'),
        value: changeText(percentText(percentRight(first)), percentText(percentRight(last))),
        note: t('report.growth.counts', { first: scoreText(first), last: scoreText(last) }),
      },
  ].filter((one) => typeof one === 'object')
})

/** Until a fact is secure, the answers right show the effort better. */
const chart = computed(() => {
  const { points } = growth
  const measure = points.some(({ bands }) => bands.secure > 0) ? 'secure' : 'right'
  const counts = points.map(({ bands, accuracy }) => (measure === 'secure' ? bands.secure : accuracy.right))
  const most = Math.max(0, ...counts)
  if (points.length < 2 || most === 0) return null
  const step = WIDTH / points.length
  const width = Math.min(step * 0.72, 10)
  const datesApart = Math.ceil(points.length / MOST_DATES)
  const columns = points.map(({ to }, index) => {
    const count = counts[index] ?? 0
    const isDated = (points.length - 1 - index) % datesApart === 0
    return { count, x: (index + 0.5) * step, top: FLOOR - (TALLEST * count) / most, date: isDated && shortDayText(to) }
  })
  const bars = columns.map(({ x, top }) => `M${x - width / 2} ${FLOOR}V${top}h${width}V${FLOOR}z`).join('')
  return { measure, columns, bars }
})
</script>

<template>
  <ReportCard :title="$t(chart ? `report.growth.titles.${chart.measure}` : 'report.growth.title')">
    <svg v-if="chart" :viewBox="`0 0 ${WIDTH} ${HEIGHT}`" aria-hidden="true">
      <path class="bars" :d="chart.bars" />
      <path class="floor" :d="`M0 ${FLOOR}H${WIDTH}`" />
      <text>
        <template v-for="{ count, x, top, date } in chart.columns" :key="x">
          <tspan class="count" :x :y="top - 0.7">{{ count }}</tspan>
          <tspan v-if="date" class="date" :x :y="FLOOR + 3">{{ date }}</tspan>
        </template>
      </text>
    </svg>
    <p v-else class="waiting">
      {{ $t(growth.points.length === 0 && own.accuracy.outOf > 0 ? 'report.growth.none' : 'report.noTrend') }}
    </p>
    <div class="figures">
      <p v-for="{ name, value, note } in figures" :key="name">
        {{ name }} <strong>{{ value }}</strong> <span>{{ note }}</span>
      </p>
    </div>
  </ReportCard>
</template>

<style scoped>
svg {
  flex: 1;
  min-height: 0;
  margin-block: 0.6mm 1mm;
  overflow: visible;
}

.bars {
  fill: var(--secure);
}

.floor {
  stroke: var(--line-strong);
  stroke-width: 0.25;
}

text {
  font-size: 2.7px;
  text-anchor: middle;
}

.count {
  fill: var(--ink);
  font-weight: bold;
}

.date {
  fill: var(--ink-soft);
}

.waiting {
  flex: 1;
  margin-top: 1mm;
  color: var(--ink-soft);
}

.figures {
  display: flex;
  gap: 3mm;
  justify-content: space-between;
  white-space: nowrap;

  p {
    display: grid;
  }

  strong {
    font-size: 15pt;
    line-height: 1.1;
  }

  span {
    color: var(--ink-soft);
    font-size: 8pt;
  }
}
</style>
