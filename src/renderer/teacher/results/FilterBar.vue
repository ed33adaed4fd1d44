<script setup lang="ts">
import { FilterX } from '@lucide/vue'
import { computed, ref } from 'vue'
import { LARGEST_TABLE } from '../../../core/facts/fact'
import { addDays } from '../../../core/learning/days'
import { NO_FILTER, type AnswerFilter } from '../../../core/learning/filter'
import { range } from '../../../core/lists'
import { call } from '../../bridge'
import { today } from '../../locales/format'
import { activityName } from '../../ui/progress/wording'
import { useResultsFilter } from '../../ui/stores/results-filter'
import AppButton from '../../ui/AppButton.vue'
import DayField from '../../ui/DayField.vue'
import { useLoaded } from '../../ui/loaded'
import OperationChoice from './OperationChoice.vue'

const { classId } = defineProps<{ classId: string }>()

/** The days that each one reaches back. */
const SPANS = { all: null, today: 0, week: 6, month: 27 }
type Span = keyof typeof SPANS | 'chosen'

const filters = useResultsFilter()
const activities = useLoaded(() => call('progress.activities', { classId }))

function field<Name extends keyof AnswerFilter>(name: Name) {
  return computed({
    get: () => filters.filterOf(classId)[name],
    set: (value) => filters.narrow(classId, { [name]: value }),
  })
}
const [from, to, table, activity] = [field('from'), field('to'), field('table'), field('activity')]

const startOf = (daysBack: number | null) => (daysBack === null ? null : addDays(today(), -daysBack))
const isChoosing = ref(false)
const span = computed<Span>({
  get() {
    const fitting = Object.entries(SPANS).find(([, daysBack]) => from.value === startOf(daysBack))
    return isChoosing.value || to.value !== null || !fitting ? 'chosen' : (fitting[0] as Span)
  },
  set(next) {
    isChoosing.value = next === 'chosen'
    if (next !== 'chosen') filters.narrow(classId, { from: startOf(SPANS[next]), to: null })
  },
})

function clear() {
  isChoosing.value = false
  filters.narrow(classId, NO_FILTER)
}
</script>

<template>
  <div class="row filter" role="group" :aria-label="$t('filter.name')">
    <!-- A session is listed whole, with both operations. -->
    <OperationChoice v-if="$route.name !== 'occasions'" :class-id />
    <select v-model="span" :aria-label="$t('filter.dates')" :class="{ on: span !== 'all' }">
      <option v-for="name in [...Object.keys(SPANS), 'chosen']" :key="name" :value="name">
        {{ $t(`filter.spans.${name}`) }}
      </option>
    </select>
    <template v-if="span === 'chosen'">
      <DayField v-model="from" :label="$t('filter.from')" />
      <DayField v-model="to" :label="$t('filter.to')" />
    </template>
    <select v-model="table" :aria-label="$t('filter.table')" :class="{ on: table !== null }">
      <option :value="null">{{ $t('filter.allTables') }}</option>
      <option v-for="n in range(0, LARGEST_TABLE)" :key="n" :value="n">{{ $t('filter.oneTable', { n }) }}</option>
    </select>
    <select v-model="activity" :aria-label="$t('filter.activity')" :class="{ on: activity !== null }">
      <option :value="null">{{ $t('filter.allActivities') }}</option>
      <option v-for="name in activities" :key="name" :value="name">{{ activityName(name) }}</option>
    </select>
    <AppButton
      v-if="filters.isNarrowed(classId)"
      tone="quiet"
      :icon="FilterX"
      :label="$t('filter.clear')"
      @click="clear"
    />
    <p v-if="from && to && from > to" class="warning" role="alert">{{ $t('filter.backwards') }}</p>
  </div>
</template>

<style scoped>
.filter {
  font-size: var(--text-s);
}

select {
  max-width: 11rem;
  min-height: 2.1rem;
  padding-inline: var(--space-2);

  &.on {
    background: var(--sun-pale);
    font-weight: bold;
  }
}
</style>
