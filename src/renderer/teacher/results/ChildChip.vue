<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Student } from '../../../core/roster/student'
import NameTag from '../../ui/NameTag.vue'
import { useDesk } from './desk-context'

/** A child's name and picture, which lead to their page. The slot adds a remark. */
defineProps<{ student: Student }>()

const { shortName } = useDesk()
</script>

<template>
  <RouterLink class="child" :to="{ name: 'student', params: { studentId: student.id } }">
    <NameTag :avatar="student.avatar" :name="shortName(student)"
      ><template v-if="$slots.default" #default><slot /></template
    ></NameTag>
  </RouterLink>
</template>

<style scoped>
.child {
  display: inline-flex;
  max-width: 100%;
  border-radius: var(--radius-pill);
  color: inherit;
  text-decoration: none;

  &:hover {
    --tag: var(--teal-pale);
  }
}
</style>
