<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import { classTrendOf, type TrendPoint } from '../../../core/learning/trend'
import { call } from '../../bridge'
import { t } from '../../locales'
import { dayText, spanText } from '../../locales/format'
import StateKey from '../../ui/progress/StateKey.vue'
import TrendChart from '../../ui/progress/TrendChart.vue'
import { useLoaded } from '../../ui/loaded'
import { useDesk } from './desk-context'
import ThenAndNow from './ThenAndNow.vue'

/** Progress over time, for one child or, with none, for the class. */
const { schoolClass, studentId } = defineProps<{ schoolClass: SchoolClass; studentId: string | null }>()
defineSlots<{ empty?(): unknown }>()

const { filter, showAnswers } = useDesk()
const points = useLoaded(async () => {
  const trends = await call('progress.trend', { classId: schoolClass.id, studentId, filter: filter.value })
  return classTrendOf(trends.map((trend) => trend.points))
})

function show(title: string, { from, to }: { from: string | null; to: string }, note?: string) {
  // A period's score leaves help out, and the states up to a day rest on misses after help too.
  const only = from === null ? 'counted' : 'from-memory'
  // The first period starts on a Monday, which may be before the filter's first day.
  const start =
    [from, filter.value.from]
      .filter((day) => day !== null)
      .sort()
      .at(-1) ?? null
  const whose = studentId ? { studentIds: [studentId] } : {}
  showAnswers(title, { ...whose, only, filter: { ...filter.value, from: start, to } }, note)
}

const showPeriod = (point: TrendPoint) => show(spanText(point), point)
const showUpTo = ({ to }: TrendPoint, figures: string) =>
  show(t('trend.upTo', { day: dayText(to) }), { from: null, to }, figures)
</script>

<template>
  <div v-if="points?.length" class="stack">
    <div class="charts">
      <section class="box stack">
        <header class="row">
          <h2>{{ $t('trend.measures.states') }}</h2>
          <StateKey class="push key" only-asked />
        </header>
        <TrendChart :points measure="states" @open="showUpTo" />
        <p class="quiet">{{ studentId ? $t('trend.statesNote') : $t('trend.classStatesNote') }}</p>
      </section>
      <section class="box stack">
        <h2>{{ $t('trend.measures.right') }}</h2>
        <TrendChart :points measure="right" @open="showPeriod" />
        <p class="quiet">{{ $t('trend.rightNote') }}</p>
      </section>
    </div>
    <ThenAndNow :key="points.map(({ to }) => to).join()" :school-class :student-id :points />
  </div>
  <slot v-else-if="points" name="empty" />
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 31rem), 1fr));
  gap: var(--space-3);
}

.key {
  font-size: var(--text-xs);
}
</style>
