<script setup lang="ts">
import { computed } from 'vue'
import type { Lesson } from '../../../../api/lessons'
import type { Answer } from '../../../../core/learning/answer'
import type { Student } from '../../../../core/roster/student'
import { t } from '../../../locales'
import { shortLabel } from '../../../locales/format'
import NameTag from '../../../ui/NameTag.vue'

/** Who has answered what in Everyone answers, for her own display. */
const { lesson, answers, students } = defineProps<{ lesson: Lesson; answers: Answer[]; students: Student[] }>()

const groups = computed(() => {
  const children = students
    .filter(({ id }) => !lesson.absentIds.includes(id))
    .map((student) => ({ student, answer: answers.find(({ studentId }) => studentId === student.id) }))
  return (['wrong', 'dont-know', 'none'] as const)
    .map((kind) => ({ kind, members: children.filter(({ answer }) => (answer?.outcome ?? 'none') === kind) }))
    .filter(({ members }) => members.length > 0)
})

function tagOf(student: Student, answer: Answer | undefined): string {
  const name = shortLabel(student, students)
  return answer?.given ? t('everyone.gave', { name, given: answer.given }) : name
}
</script>

<template>
  <div class="stack answers">
    <p>
      {{
        $t('everyone.rightCount', {
          n: answers.filter(({ outcome }) => outcome === 'right').length,
          all: answers.length,
        })
      }}
    </p>
    <div v-for="{ kind, members } in groups" :key="kind">
      <h3>{{ $t(`everyone.groups.${kind}`) }}</h3>
      <ul class="row" :class="kind" :aria-label="$t(`everyone.groups.${kind}`)">
        <li v-for="{ student, answer } in members" :key="student.id">
          <NameTag :avatar="student.avatar" :name="tagOf(student, answer)" />
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
ul {
  gap: var(--space-1);
}

.wrong,
.dont-know {
  --tag: var(--berry-pale);
}
</style>
