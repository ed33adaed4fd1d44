<script setup lang="ts">
import { computed } from 'vue'
import { ENOUGH_FOR_A_CLASS } from '../../../core/learning/class-figures'
import type { TrendPoint } from '../../../core/learning/trend'
import { t } from '../../locales'
import { percentText, scoreText, shortDayText, spanText } from '../../locales/format'
import FactMark from './FactMark.vue'
import { STACKED_BANDS, trendColumnsOf } from './trend-columns'

/** `states` stacks the facts by their state at the end of each period, and `right` draws the share answered right in it. */
const { points, measure } = defineProps<{ points: TrendPoint[]; measure: 'states' | 'right' }>()
/** A thin part of a bar has no room for its number, so the period's figures go with it in words. */
const emit = defineEmits<{ open: [point: TrendPoint, figures: string] }>()

const columns = computed(() => trendColumnsOf(points))

/** A period with no answers has no point, and the line passes over it. */
const line = computed(() =>
  columns.value.flatMap(({ percent }, index) => (percent === null ? [] : `${index + 0.5},${100 - percent}`)).join(' '),
)

function figuresOf(point: TrendPoint): string {
  const parts =
    measure === 'right'
      ? [point.accuracy.outOf > 0 ? t('trend.right', { score: scoreText(point.accuracy) }) : t('trend.noAnswers')]
      : STACKED_BANDS.map((band) =>
          t('progress.bandCount', { band: t(`bands.${band}.name`), n: point.bands[band] }, point.bands[band]),
        )
  return parts.join(t('common.listSeparator'))
}

const labelOf = (point: TrendPoint) => [spanText(point), figuresOf(point)].join(t('common.listSeparator'))
</script>

<template>
  <div class="chart" :class="measure" role="group" :aria-label="$t(`trend.measures.${measure}`)">
    <ul v-if="measure === 'right'" class="scale" aria-hidden="true">
      <li v-for="step in [100, 50, 0]" :key="step">
        <span>{{ percentText(step) }}</span>
      </li>
    </ul>
    <svg v-if="measure === 'right'" :viewBox="`0 0 ${points.length} 100`" preserveAspectRatio="none" aria-hidden="true">
      <polyline :points="line" />
    </svg>
    <button
      v-for="{ point, parts, percent, isDated } in columns"
      :key="point.from"
      type="button"
      class="period"
      :aria-label="labelOf(point)"
      :title="labelOf(point)"
      @click="emit('open', point, figuresOf(point))"
    >
      <template v-if="measure === 'states'">
        <span
          v-for="{ band, count, base, height } in parts"
          :key="band"
          class="part band"
          :class="band"
          :style="{ bottom: `${100 * base}%`, height: `${100 * height}%` }"
        >
          <span class="count"><FactMark :name="band" />{{ count }}</span>
        </span>
      </template>
      <span
        v-else-if="percent !== null"
        class="dot"
        :class="{ few: point.accuracy.outOf < ENOUGH_FOR_A_CLASS }"
        :style="{ bottom: `${percent}%` }"
      >
        <span class="percent">{{ percentText(percent) }}</span>
      </span>
      <span v-if="isDated" class="date">{{ shortDayText(point.to) }}</span>
    </button>
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  height: 11em;
  margin: 1.2em 0.5em 1.6em 0;
  border-bottom: 1px solid var(--line-strong);

  &.right {
    margin-inline-start: 2.6em;
  }
}

.chart > svg,
.scale {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}

polyline {
  fill: none;
  stroke: var(--teal);
  stroke-linejoin: round;
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

.scale {
  display: flex;
  flex-direction: column;
  justify-content: space-between;

  li {
    position: relative;
    border-top: 1px solid var(--line);
  }

  span {
    position: absolute;
    inset: -0.7em calc(100% + 0.4em) auto auto;
    color: var(--ink-soft);
    font-size: 0.8em;
  }
}

.period {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  border-radius: 0.3em 0.3em 0 0;
}

.period:hover {
  background: rgb(23 101 111 / 0.09);
}

.part {
  position: absolute;
  display: grid;
  place-items: center;
  width: min(84%, 4.5em);
  background: var(--band-fill);
  container-type: size;

  &.needs-work {
    box-shadow: inset 0 0 0 0.1em var(--band-edge);
  }
}

.count {
  display: flex;
  gap: 0.2em;
  align-items: center;
  font-size: 0.8em;
  line-height: 1;

  @container (height < 0.95em) {
    display: none;

    .needs-work > & {
      position: absolute;
      bottom: calc(100% + 0.15em);
      display: flex;
    }
  }

  @container (width < 2.7em) {
    svg {
      display: none;
    }
  }
}

.dot {
  position: absolute;
  width: 0.7em;
  height: 0.7em;
  border: 0.13em solid var(--teal);
  border-radius: 50%;
  background: var(--teal);
  translate: 0 50%;

  &.few {
    background: white;
  }
}

.percent,
.date {
  position: absolute;
  left: 50%;
  font-size: 0.8em;
  white-space: nowrap;
  translate: -50%;
}

.percent {
  bottom: 0.8em;
  font-weight: bold;
}

.date {
  top: calc(100% + 0.3em);
  color: var(--ink-soft);
}
</style>
