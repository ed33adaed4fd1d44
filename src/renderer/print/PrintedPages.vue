<script setup lang="ts">
import type { PrintJob } from '../../api/printing'
import type { SchoolClass, StudentProgress } from '../../api/records'
import ClassOverview from './ClassOverview.vue'
import StudentReport from './StudentReport.vue'

/** All the pages of a job. The preview and the printer both get this component. */
defineProps<{ job: PrintJob; schoolClass: SchoolClass; entries: StudentProgress[] }>()
</script>

<template>
  <ClassOverview v-if="job.kind === 'class'" :entries :school-class :paper="job.paper" />
  <template v-else>
    <StudentReport v-for="entry in entries" :key="entry.student.id" :entry :school-class :paper="job.paper" />
  </template>
</template>
