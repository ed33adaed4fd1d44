<script setup lang="ts">
import { computed } from 'vue'
import type { ChildProbes } from '../../../api/routes/probes'
import { isBelow } from '../../../core/probes/goal'
import { t } from '../../locales'
import { dayText } from '../../locales/format'
import DayChart from './DayChart.vue'
import { rateText } from './wording'

const { child } = defineProps<{ child: ChildProbes }>()

const points = computed(() =>
  child.course.probes.map((probe) => ({
    day: probe.day,
    value: probe.perMinute,
    label: t('goals.point', { day: dayText(probe.day), n: rateText(probe.perMinute) }),
    isHollow: isBelow(probe),
  })),
)
const target = computed(() => child.goal && { day: child.goal.byDay, value: child.goal.target })

/** The corners of the aim line, which is level after the goal's date. */
const aim = computed(() => {
  const [{ baseline }, end, latest] = [child.course, target.value, points.value.at(-1)]
  if (!baseline || !end || !latest) return []
  const slope = baseline.day < end.day ? [{ day: baseline.day, value: baseline.perMinute }] : []
  return [...slope, end, ...(latest.day > end.day ? [{ ...end, day: latest.day }] : [])]
})
</script>

<template>
  <figure v-if="points.length > 0" class="goal-graph">
    <figcaption>
      <strong>{{ $t('probes.axis') }}</strong>
      <span><i class="dot" />{{ $t('goals.probe') }}</span>
      <template v-if="aim.length > 0">
        <span><i class="dot hollow" />{{ $t('goals.belowLine') }}</span>
        <span><i class="block" />{{ $t('goals.baseline') }}</span>
        <span><i class="dashes" />{{ $t('goals.aim') }}</span>
      </template>
    </figcaption>
    <DayChart
      v-slot="{ x, y }"
      :name="$t('probes.axis')"
      :points
      :width="640"
      :height="250"
      :reach="target ? [target] : []"
    >
      <rect
        v-if="aim.length > 0 && child.course.baseline && points[0]"
        :x="x(points[0].day) - 10"
        :y="y(child.course.baseline.perMinute)"
        :width="x(child.course.baseline.day) - x(points[0].day) + 10"
        :height="y(0) - y(child.course.baseline.perMinute)"
      />
      <polyline class="aim" :points="aim.map(({ day, value }) => `${x(day)},${y(value)}`).join(' ')" />
      <g v-if="target" :transform="`translate(${x(target.day)} ${y(target.value)})`">
        <path class="target" d="M0-9 9 0 0 9-9 0z" />
        <text x="12" y="-14">{{ $t('goals.goalMark', { n: target.value }) }}</text>
      </g>
    </DayChart>
  </figure>
  <p v-else class="quiet">{{ $t('probes.none') }}</p>
</template>

<style scoped>
figcaption {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2em 1.1em;
  margin-bottom: 0.7em;
  font-size: 0.9em;

  strong {
    margin-inline-end: auto;
  }

  span {
    display: flex;
    gap: 0.35em;
    align-items: center;
  }
}

.dot {
  width: 0.8em;
  height: 0.8em;
  border-radius: 50%;
  background: var(--teal);

  &.hollow {
    border: 0.15em solid var(--berry);
    background: white;
  }
}

.block {
  width: 1.2em;
  height: 0.9em;
  background: var(--sand);
}

.dashes {
  width: 1.8em;
  border-top: 0.15em dashed var(--ink);
}

rect {
  fill: var(--sand);
}

.aim {
  fill: none;
  stroke: var(--ink);
  stroke-dasharray: 7 5;
  stroke-width: 1.6;
}

.target {
  fill: var(--sun);
  stroke: var(--ink);
  stroke-width: 1.5;
}

text {
  fill: var(--ink);
  font-weight: bold;
  text-anchor: end;
}
</style>
