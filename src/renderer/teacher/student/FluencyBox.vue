<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { dayText } from '../../locales/format'
import { useFluency } from '../fluency/figures'
import FluentFacts from '../fluency/FluentFacts.vue'
import VerdictTag from '../fluency/VerdictTag.vue'
import type { Student } from '../../../core/roster/student'

const { classId, student } = defineProps<{ classId: string; student: Student }>()

// The student is given afresh when their speed settings change, and fluency changes with those.
const { children } = useFluency(() => ({ classId, studentId: student.id }))
const child = computed(() => children.value?.[0])
</script>

<template>
  <section v-if="child" class="box stack" :aria-label="$t('fluency.title')">
    <header class="row">
      <h3>{{ $t('fluency.title') }}</h3>
      <RouterLink class="push" :to="{ name: 'goal', params: { studentId: student.id } }">{{
        $t('fluency.open')
      }}</RouterLink>
    </header>
    <FluentFacts :child />
    <p v-if="child.goal && child.course.verdict">
      <VerdictTag :verdict="child.course.verdict" />
      {{ $t('goals.sentence', { n: child.goal.target, day: dayText(child.goal.byDay) }) }}
    </p>
  </section>
</template>
