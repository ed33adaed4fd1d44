<script setup lang="ts">
import { call } from '../../bridge'
import { t } from '../../locales'
import { dayText } from '../../locales/format'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import { useLoaded } from '../../ui/loaded'
import UndoList from '../record/UndoList.vue'

const school = useSchool()

const entries = useLoaded(async () => {
  // Every change reads the classes again.
  if (school.classes.length === 0) return []
  return (await call('dates.corrections')).map(({ id, fromDay, toDay }) => ({
    id,
    text: t('dates.moved', { fromDay: dayText(fromDay), toDay: dayText(toDay) }),
  }))
})

async function undo(correctionId: string) {
  await school.change('dates.undo', { correctionId })
  useNotices().tell(t('dates.undone'))
}
</script>

<template>
  <UndoList :title="$t('dates.corrections')" :entries="entries ?? []" :undo />
</template>
