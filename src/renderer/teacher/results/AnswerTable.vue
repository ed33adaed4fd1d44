<script setup lang="ts">
import type { HistoryEntry } from '../../../api/records'
import type { Timing } from '../../../core/learning/speed'
import { t } from '../../locales'
import { factText, secondsText } from '../../locales/format'
import { activityName, responseText } from '../../ui/progress/wording'
import { useDesk } from './desk-context'
import HistoryTable from './HistoryTable.vue'

const { withNames } = defineProps<{ answers: HistoryEntry[]; withNames?: boolean }>()

const { studentsWith, shortName } = useDesk()
const columns = ['when', ...(withNames ? ['who'] : []), 'activity', 'fact', 'did', 'result', 'time', 'counts'].map(
  (column) => t(`history.columns.${column}`),
)

function timeText({ firstKeyMs, totalMs }: Timing): string {
  if (firstKeyMs !== null) return secondsText(firstKeyMs)
  return totalMs === null ? t('common.none') : t('history.inAll', { time: secondsText(totalMs) })
}

function standingText({ standing, assisted, isTimeOut }: HistoryEntry): string {
  if (isTimeOut) return t('history.standings.timed-out')
  return t(`history.standings.${standing === 'counted' && assisted ? 'missed-after-help' : standing}`)
}
</script>

<template>
  <HistoryTable v-slot="{ entry }" :entries="answers" :label="$t('history.answers')" :columns>
    <td v-if="withNames" class="whole-name who">{{ studentsWith([entry.studentId]).map(shortName).join() }}</td>
    <td>{{ activityName(entry.activity) }}</td>
    <td class="unbroken">{{ factText(entry.fact) }}</td>
    <td>{{ responseText(entry) }}</td>
    <td :class="entry.outcome">{{ $t(`history.outcomes.${entry.isTimeOut ? 'timed-out' : entry.outcome}`) }}</td>
    <td class="unbroken">{{ timeText(entry) }}</td>
    <td>{{ standingText(entry) }}</td>
  </HistoryTable>
</template>

<style scoped>
.who {
  min-width: 7rem;
  max-width: 10rem;
}
</style>
