<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import { addDays } from '../../core/learning/days'
import { today } from '../locales/format'
import DayField from '../ui/DayField.vue'
import { periodIn, type PeriodOptions } from './period'

// The class and the children are given to all controls, and these need neither.
defineOptions({ inheritAttrs: false })
const options = defineModel<PeriodOptions>({ required: true })

const WEEKS = [4, 6, 12]

const days = reactive(periodIn(options.value))
const span = ref<number | 'all' | 'chosen'>((days.from ?? days.to) ? 'chosen' : 'all')
const isBackwards = computed(() => days.from !== null && days.to !== null && days.from > days.to)

watch(span, (next) => {
  if (next !== 'chosen') Object.assign(days, { from: next === 'all' ? null : addDays(today(), 1 - 7 * next), to: null })
})
watch(days, () => {
  if (!isBackwards.value) options.value = { ...options.value, ...days }
})
</script>

<template>
  <div class="field">
    <label class="field">
      {{ $t('period.name') }}
      <select v-model="span">
        <option value="all">{{ $t('period.all') }}</option>
        <option v-for="n in WEEKS" :key="n" :value="n">{{ $t('period.weeks', { n }) }}</option>
        <option value="chosen">{{ $t('filter.spans.chosen') }}</option>
      </select>
    </label>
    <template v-if="span === 'chosen'">
      <DayField v-model="days.from" class="day" :label="$t('filter.from')" />
      <DayField v-model="days.to" class="day" :label="$t('filter.to')" />
      <p v-if="isBackwards" class="quiet warning" role="alert">{{ $t('period.backwards') }}</p>
    </template>
  </div>
</template>

<style scoped>
.day {
  justify-content: space-between;
  font-weight: normal;
}
</style>
