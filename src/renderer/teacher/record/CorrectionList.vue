<script setup lang="ts">
import { computed } from 'vue'
import type { Correction } from '../../../api/desk'
import type { SchoolClass } from '../../../api/records'
import { call } from '../../bridge'
import { t } from '../../locales'
import { dayText, listText } from '../../locales/format'
import { activityName } from '../../ui/progress/wording'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import { useLoaded } from '../../ui/loaded'
import { useDesk } from '../results/desk-context'
import UndoList from './UndoList.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const { studentsWith, shortName } = useDesk()
const corrections = useLoaded(() => call('record.corrections', { classId: schoolClass.id }))
const entries = computed(() => (corrections.value ?? []).map((one) => ({ id: one.id, text: textOf(one) })))

function textOf({ activity, day, rowCount, fromIds, toIds }: Correction): string {
  const namesOf = (ids: string[]) => listText(studentsWith(ids).map(shortName)) || t('record.someoneElse')
  const kind = fromIds.length > 1 ? 'swapped' : toIds.length > 0 ? 'moved' : 'struck'
  const values = { activity: activityName(activity), day: dayText(day), from: namesOf(fromIds), to: namesOf(toIds) }
  return t(`record.done.${kind}`, { ...values, answers: t('history.count', rowCount) })
}

async function undo(correctionId: string) {
  await useSchool().change('record.undo', { correctionId })
  useNotices().tell(t('record.undone'))
}
</script>

<template>
  <UndoList :title="$t('record.corrections')" :entries :undo />
</template>
