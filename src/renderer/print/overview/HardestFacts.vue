<script setup lang="ts">
import { computed } from 'vue'
import { hardestNowOf, type ClassFact } from '../../../core/learning/class-figures'
import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { equationText, scoreText } from '../../locales/format'
import { insteadOfHardestNow, oftenSaidText } from '../../ui/progress/miss-wording'
import SheetSection from '../SheetSection.vue'
import { namesWithin } from './names'

const { facts, students } = defineProps<{ facts: ClassFact[]; students: Student[] }>()

const MOST_FACTS = 6
const NAMES_EMS = 23
const TIME_OUT_EMS = 9

const hardest = computed(() => hardestNowOf(facts).slice(0, MOST_FACTS))

function whoNeedsIt({ missedBy: needy, timedOutFor }: ClassFact): string {
  if (timedOutFor.length === 0) return namesWithin(NAMES_EMS, needy, students)
  if (needy.length === 0)
    return t('glance.timedOutFor', { names: namesWithin(NAMES_EMS - TIME_OUT_EMS, timedOutFor, students) })
  return t('overview.andTimedOut', {
    names: namesWithin(NAMES_EMS - TIME_OUT_EMS, needy, students),
    n: timedOutFor.length,
  })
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
          <td>{{ one.accuracy.outOf > 0 ? scoreText(one.accuracy) : $t('common.none') }}</td>
          <td>{{ oftenSaidText(one) || $t('common.none') }}</td>
          <td>{{ whoNeedsIt(one) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else>{{ insteadOfHardestNow(facts) }}</p>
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
