<script setup lang="ts">
import { reactive } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { TrendPoint } from '../../../core/learning/trend'
import LevelKey from '../../ui/progress/LevelKey.vue'
import DayField from '../../ui/DayField.vue'
import GridOnDay from './GridOnDay.vue'

/** Two grids side by side, each as it stood at the end of a day that the teacher chooses. */
const { points } = defineProps<{ schoolClass: SchoolClass; studentId: string | null; points: TrendPoint[] }>()

const days = reactive({ then: points[0]?.to ?? null, now: points.at(-1)?.to ?? null })
</script>

<template>
  <section class="box stack" :aria-label="$t('trend.thenAndNow')">
    <h2>{{ $t('trend.thenAndNow') }}</h2>
    <div class="pair">
      <div v-for="(_, side) in days" :key="side" class="stack" role="group" :aria-label="$t(`trend.${side}`)">
        <DayField v-model="days[side]" class="day" :label="$t(`trend.${side}`)" />
        <GridOnDay :school-class :student-id :day="days[side]" />
      </div>
    </div>
    <LevelKey v-if="!studentId" class="key" />
    <p class="quiet">{{ $t(studentId ? 'trend.thenNote' : 'trend.classThenNote') }}</p>
  </section>
</template>

<style scoped>
.pair {
  --grid-height: 21rem;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 25rem), 1fr));
  gap: var(--space-5);
}

.day {
  font-weight: bold;
}

.key {
  font-size: var(--text-xs);
}
</style>
