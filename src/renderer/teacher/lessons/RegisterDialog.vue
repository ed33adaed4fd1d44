<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Lesson } from '../../../api/lessons'
import { call } from '../../bridge'
import { listText, shortLabel } from '../../locales/format'
import { useSchool } from '../../ui/stores/school'
import AppSwitch from '../../ui/AppSwitch.vue'
import FormDialog from '../../ui/FormDialog.vue'
import { useLoaded } from '../../ui/loaded'
import RegisterGrid from './RegisterGrid.vue'

const { lesson } = defineProps<{ lesson: Lesson }>()

const students = useSchool().classWithId(lesson.classId)?.students ?? []
const absentIds = ref(lesson.absentIds)
const wereNeverHere = ref(false)
const questions = useLoaded(() => call('boards.list', { lessonId: lesson.id }))

/** Those newly ticked whom Show me took to be there. */
const counted = computed(() =>
  students
    .filter(({ id }) => absentIds.value.includes(id) && !lesson.absentIds.includes(id))
    .filter(({ id }) => questions.value?.some(({ marks }) => (marks[id] ?? 'away') !== 'away')),
)

function save() {
  const neverHereIds = wereNeverHere.value ? counted.value.map(({ id }) => id) : []
  return call('lessons.change', { lessonId: lesson.id, changes: { absentIds: absentIds.value, neverHereIds } })
}
</script>

<template>
  <FormDialog width="60rem" :title="$t('lesson.register.title')" :action-label="$t('common.save')" :action="save">
    <RegisterGrid v-model="absentIds" :students />
    <AppSwitch
      v-if="counted.length > 0"
      v-model="wereNeverHere"
      :label="$t('lesson.register.neverHere', { names: listText(counted.map((one) => shortLabel(one, students))) })"
      :note="$t('lesson.register.neverHereNote')"
    />
  </FormDialog>
</template>
