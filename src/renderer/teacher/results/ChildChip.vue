<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Student } from '../../../core/roster/student'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { useDesk } from './desk-context'

/** A child's name and picture, which lead to their page. The slot adds a remark. */
defineProps<{ student: Student }>()

const { shortName } = useDesk()
</script>

<template>
  <RouterLink class="child" :to="{ name: 'student', params: { studentId: student.id } }">
    <AvatarIcon :avatar="student.avatar" size="1.4rem" />
    <strong class="one-line">{{ shortName(student) }}</strong>
    <span v-if="$slots.default" class="quiet remark"><slot /></span>
  </RouterLink>
</template>

<style scoped>
.child {
  display: inline-flex;
  gap: 0.35rem;
  align-items: center;
  max-width: 100%;
  padding: 0.15rem var(--space-3) 0.15rem var(--space-2);
  border-radius: var(--radius-pill);
  background: var(--desk);
  color: inherit;
  font-size: var(--text-s);
  text-decoration: none;

  &:hover {
    background: var(--teal-pale);
  }
}

.remark {
  white-space: nowrap;
}
</style>
