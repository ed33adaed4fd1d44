<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { SchoolClass } from '../../api/records'
import { call } from '../call'
import { fullLabel } from '../locales/format'
import ClassTable from '../progress/ClassTable.vue'
import StateKey from '../progress/StateKey.vue'
import { useLoaded } from '../ui/loaded'
import NoStudentsYet from './NoStudentsYet.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const rows = useLoaded(() => call('progress.ofClass', { classId: schoolClass.id, studentId: null }))
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else-if="rows" class="stack">
    <section v-if="rows.every(({ progress }) => !progress.days)" class="box">
      <h2>{{ $t('progress.readyTitle') }}</h2>
      <p>{{ $t('progress.readyText') }}</p>
    </section>
    <section class="box stack">
      <div class="key"><StateKey /></div>
      <ClassTable :rows>
        <template #name="{ student }">
          <RouterLink :to="{ name: 'student', params: { studentId: student.id } }">{{
            fullLabel(student, schoolClass.students)
          }}</RouterLink>
        </template>
      </ClassTable>
    </section>
  </div>
</template>

<style scoped>
.key {
  font-size: var(--text-xs);
}
</style>
