<script setup lang="ts">
import type { ClaimEntry } from '../../../api/records'
import type { Student } from '../../../core/roster/student'
import { call } from '../../bridge'
import { t } from '../../locales'
import { isolated, sumText } from '../../locales/format'
import AppDialog from '../../ui/AppDialog.vue'
import { useLoaded } from '../../ui/loaded'
import HistoryTable from '../results/HistoryTable.vue'

const { student } = defineProps<{ student: Student }>()

const claims = useLoaded(() => call('progress.claims', { studentId: student.id }))
const columns = ['when', 'mode', 'target', 'free', 'sum', 'outcome'].map((column) => t(`numberSense.columns.${column}`))

function outcomeText({ mode, outcome: name, hinted }: ClaimEntry): string {
  const outcome = t(`numberSense.${mode === 'senior' ? 'seniorOutcomes' : 'outcomes'}.${name}`)
  return hinted ? t('numberSense.afterHint', { outcome }) : outcome
}
</script>

<template>
  <AppDialog :title="$t('numberSense.claimsTitle', { name: isolated(student.given) })" width="58rem">
    <HistoryTable v-if="claims" v-slot="{ entry }" :entries="claims" :label="$t('numberSense.claims')" :columns>
      <td>{{ $t(`dice.modes.${entry.mode}`) }}</td>
      <td>{{ entry.target }}</td>
      <td class="unbroken">{{ entry.free.join(', ') }}</td>
      <td class="unbroken">{{ entry.sum ? sumText(entry.sum) : $t('common.none') }}</td>
      <td :class="entry.outcome">{{ outcomeText(entry) }}</td>
    </HistoryTable>
  </AppDialog>
</template>
