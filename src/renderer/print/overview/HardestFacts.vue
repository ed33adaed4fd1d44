<script setup lang="ts">
import { computed } from 'vue'
import { hardestOf, type ClassFact } from '../../../core/learning/class-figures'
import { numberGivenIn } from '../../../core/learning/habits'
import { sumOf } from '../../../core/lists'
import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { equationText, scoreText } from '../../locales/format'
import SheetSection from '../SheetSection.vue'
import { namesWithin } from './names'

const { facts, students } = defineProps<{ facts: ClassFact[]; students: Student[] }>()

const MOST_FACTS = 6
const MOST_NUMBERS = 2
const NAMES_EMS = 26

const hardest = computed(() => hardestOf(facts).slice(0, MOST_FACTS))

function oftenGiven({ missedBy }: ClassFact): string {
  const mistakes = missedBy.flatMap(({ summary }) => summary.mistakes.filter(({ counted }) => counted))
  return [...Map.groupBy(mistakes, numberGivenIn)]
    .flatMap(([given, alike]) => (given === null ? [] : { given, n: sumOf(alike, ({ times }) => times) }))
    .sort((one, other) => other.n - one.n)
    .slice(0, MOST_NUMBERS)
    .map((wrong) => t('overview.given', wrong, wrong.n))
    .join(t('common.listSeparator'))
}

function whoNeedsIt({ missedBy }: ClassFact): string {
  const needy = missedBy.filter(({ summary }) => summary.state === 'needs-work')
  return needy.length > 0 ? namesWithin(NAMES_EMS, needy, students) : t('overview.noOne')
}
</script>

<template>
  <SheetSection :title="$t('overview.hardest')">
    <table v-if="hardest.length > 0">
      <thead>
        <tr>
          <th v-for="column in ['fact', 'right', 'said', 'who']" :key="column" scope="col">
            {{ $t(`overview.columns.${column}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="one in hardest" :key="one.fact">
          <th scope="row">{{ equationText(one.fact) }}</th>
          <td>{{ scoreText(one.accuracy) }}</td>
          <td>{{ oftenGiven(one) || $t('common.none') }}</td>
          <td>{{ whoNeedsIt(one) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else>{{ $t('overview.noMisses') }}</p>
  </SheetSection>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 8.5pt;
}

th,
td {
  padding: 0.45mm 3mm 0.45mm 0;
  text-align: start;
  white-space: nowrap;
}

thead th {
  color: var(--ink-soft);
  font-weight: normal;
}

tbody tr {
  border-top: 0.2mm solid var(--line);
}
</style>
