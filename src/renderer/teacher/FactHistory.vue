<script setup lang="ts">
import { computed } from 'vue'
import { factOf, productOf, type FactKey } from '../../core/facts/fact'
import { bandOf } from '../../core/learning/fact-state'
import { scoreOf, type FactSummary } from '../../core/learning/fact-summary'
import type { Timing } from '../../core/learning/speed'
import type { Student } from '../../core/roster/student'
import { call } from '../call'
import { i18n, t } from '../locales'
import { factText, isolated, scoreText, secondsText } from '../locales/format'
import StateTile from '../progress/StateTile.vue'
import { responseText } from '../progress/wording'
import AppDialog from '../ui/AppDialog.vue'
import { useLoaded } from '../ui/loaded'
import HistoryTable from './HistoryTable.vue'

/** Every answer behind one square of the grid, so that the teacher can check it by counting. */
const { student, fact, summary } = defineProps<{ student: Student; fact: FactKey; summary: FactSummary | undefined }>()
const emit = defineEmits<{ close: [] }>()

const history = useLoaded(() => call('progress.history', { studentId: student.id, fact }))
const columns = ['when', 'activity', 'fact', 'did', 'result', 'time', 'counts'].map((column) =>
  t(`history.columns.${column}`),
)
const state = computed(() => summary?.state ?? 'not-asked')
const title = computed(() =>
  t('history.title', {
    name: isolated(student.given),
    equation: t('facts.equation', { ...factOf(fact), result: productOf(factOf(fact)) }),
  }),
)

const byActivity = computed(() => {
  const counted = (history.value ?? []).filter(({ standing }) => standing === 'counted')
  return [...Map.groupBy(counted, ({ activity }) => activity)].map(([activity, answers]) => ({
    activity,
    score: scoreOf(answers),
  }))
})

function timeText({ firstKeyMs, totalMs }: Timing): string {
  if (firstKeyMs !== null) return secondsText(firstKeyMs)
  return totalMs === null ? t('common.none') : t('history.inAll', { time: secondsText(totalMs) })
}

/** An imported answer's activity is a free label, and is shown as it came. */
function activityName(activity: string): string {
  const isOurs = /^[a-z]+$/.test(activity) && i18n.global.te(`activities.${activity}`)
  return isOurs ? t(`activities.${activity}`) : activity || t('common.none')
}
</script>

<template>
  <AppDialog :title width="58rem" @close="emit('close')">
    <p class="row">
      <StateTile :band="bandOf(state)" />
      <strong>{{ $t(`states.${state}`) }}</strong>
      <span v-for="{ activity, score } in byActivity" :key="activity" class="score">
        {{ $t('history.inActivity', { activity: activityName(activity), score: scoreText(score) }) }}
      </span>
    </p>
    <p v-if="history?.length === 0">{{ $t('history.empty') }}</p>
    <HistoryTable v-else-if="history" v-slot="{ entry }" :entries="history" :label="$t('history.answers')" :columns>
      <td>{{ activityName(entry.activity) }}</td>
      <td class="unbroken">{{ factText(entry.fact) }}</td>
      <td>{{ responseText(entry) }}</td>
      <td :class="entry.outcome">{{ $t(`history.outcomes.${entry.outcome}`) }}</td>
      <td class="unbroken">{{ timeText(entry) }}</td>
      <td>{{ $t(`history.standings.${entry.standing}`) }}</td>
    </HistoryTable>
  </AppDialog>
</template>

<style scoped>
.score {
  padding: 0 var(--space-2);
  border-radius: var(--radius-s);
  background: var(--desk);
}
</style>
