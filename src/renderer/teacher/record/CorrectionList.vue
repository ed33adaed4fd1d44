<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import type { Correction } from '../../../api/desk'
import type { SchoolClass } from '../../../api/records'
import { call } from '../../call'
import { t } from '../../locales'
import { dayText, listText } from '../../locales/format'
import { activityName } from '../../progress/wording'
import { useNotices } from '../../stores/notices'
import { useSchool } from '../../stores/school'
import AppButton from '../../ui/AppButton.vue'
import { useLoaded } from '../../ui/loaded'
import { useDesk } from '../results/desk-context'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const { studentsWith, shortName } = useDesk()
const corrections = useLoaded(() => call('record.corrections', { classId: schoolClass.id }))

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
  <section v-if="corrections?.length" class="box" :aria-label="$t('record.corrections')">
    <h2>{{ $t('record.corrections') }}</h2>
    <ul>
      <li v-for="correction in corrections" :key="correction.id">
        {{ textOf(correction) }}
        <AppButton tone="quiet" :icon="Undo2" @click="undo(correction.id)">{{ $t('desk.undo') }}</AppButton>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  max-height: 10rem;
  overflow-y: auto;
}

li {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  justify-content: space-between;
}
</style>
