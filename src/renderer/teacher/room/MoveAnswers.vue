<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { Student } from '../../../core/roster/student'
import { call } from '../../bridge'
import { t } from '../../locales'
import { clockText, shortLabel } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import { useAttempt } from '../../ui/attempt'
import { useLoaded } from '../../ui/loaded'
import { activityName } from '../../ui/progress/wording'
import { useNotices } from '../../ui/stores/notices'

/** Gives the lesson's work under this name to the child who did it. It shows no marks, since the class may be looking. */
const { lessonId, student, schoolClass } = defineProps<{
  lessonId: string
  student: Student
  schoolClass: SchoolClass
}>()
const emit = defineEmits<{ moved: [] }>()

const { failure, attempt } = useAttempt()
const toStudentId = ref('')
const leftOutIds = ref<string[]>([])
const others = computed(() => schoolClass.students.filter(({ id }) => id !== student.id))

const work = useLoaded(async () => {
  const { answers } = await call('lessons.summary', { lessonId })
  const own = answers.filter(({ studentId, activity }) => studentId === student.id && activity !== 'paper')
  return [...Map.groupBy(own, ({ gameId, sittingId }) => gameId ?? sittingId)].flatMap(([id, [first, ...rest]]) => {
    if (!id || !first) return []
    const values = { activity: activityName(first.activity), time: clockText(first.timeMs), n: rest.length + 1 }
    return { id, text: t('roomMove.work', values) }
  })
})
const chosen = computed(() => (work.value ?? []).filter(({ id }) => !leftOutIds.value.includes(id)))

function toggle(id: string) {
  leftOutIds.value = leftOutIds.value.includes(id)
    ? leftOutIds.value.filter((one) => one !== id)
    : [...leftOutIds.value, id]
}

async function move() {
  const who = { classId: schoolClass.id, studentId: student.id, toStudentId: toStudentId.value }
  // Otherwise the screen would go on adding to the work that is being moved.
  await call('room.freeName', { studentId: student.id })
  for (const { id } of chosen.value) {
    await call('record.correct', { ...who, occasionId: id })
    toggle(id)
  }
  useNotices().tell(t('roomMove.moved'))
  emit('moved')
}
</script>

<template>
  <details v-if="work?.length">
    <summary>{{ $t('roomMove.title') }}</summary>
    <form class="stack" @submit.prevent="attempt(move)">
      <ul>
        <li v-for="{ id, text } in work" :key="id">
          <label class="row"
            ><input type="checkbox" :checked="!leftOutIds.includes(id)" @change="toggle(id)" />{{ text }}</label
          >
        </li>
      </ul>
      <label class="field">
        {{ $t('record.whoWasIt') }}
        <select v-model="toStudentId">
          <option value="" disabled>{{ $t('record.choose') }}</option>
          <option v-for="other in others" :key="other.id" :value="other.id">
            {{ shortLabel(other, schoolClass.students) }}
          </option>
        </select>
      </label>
      <p class="quiet">{{ $t('roomMove.note') }}</p>
      <p v-if="failure" class="warning" role="alert">{{ failure }}</p>
      <AppButton type="submit" tone="primary" :disabled="!toStudentId || chosen.length === 0">{{
        $t('roomMove.move')
      }}</AppButton>
    </form>
  </details>
</template>

<style scoped>
summary {
  margin-bottom: var(--space-2);
  color: var(--teal);
  font-weight: bold;
  cursor: pointer;
}

li label {
  min-height: 1.8rem;
}
</style>
