<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import { COMMENT_LIMIT } from '../../../core/learning/comment'
import type { Student } from '../../../core/roster/student'
import { fullLabel } from '../../locales/format'
import { causeLines } from '../../ui/progress/cause-wording'
import { reminderOf } from '../report/report-words'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useLoaded } from '../../ui/loaded'
import { progressOfEach } from '../figures'
import CommentField from './CommentField.vue'

const { schoolClass, students } = defineProps<{ schoolClass: SchoolClass; students: Student[] }>()
defineEmits<{ close: [] }>()

const reminders = useLoaded(async () => {
  const entries = await progressOfEach({ schoolClass, students })
  return new Map(
    entries.map(({ student, progress }) => [
      student.id,
      [reminderOf({ student, progress }, schoolClass.deck), causeLines(progress)[0]?.text].join(' '),
    ]),
  )
})
</script>

<template>
  <AppDialog :title="$t('comments.title')" width="62rem" @close="$emit('close')">
    <p>{{ $t('comments.intro', { limit: COMMENT_LIMIT }) }}</p>
    <ul>
      <CommentField
        v-for="student in students"
        :key="student.id"
        :student
        :name="fullLabel(student, schoolClass.students)"
        :reminder="reminders?.get(student.id) ?? ''"
      />
    </ul>
    <AppButton class="push" tone="primary" @click="$emit('close')">{{ $t('comments.done') }}</AppButton>
  </AppDialog>
</template>

<style scoped>
ul {
  max-height: calc(96vh - 13.5rem);
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
}
</style>
