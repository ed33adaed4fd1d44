<script setup lang="ts">
import { nextTick, shallowRef } from 'vue'
import type { PrintJob } from '../../api/printing'
import { Problem } from '../../api/problem'
import type { SchoolClass, StudentProgress } from '../../api/records'
import { call } from '../call'
import { describeFailure, t } from '../locales'
import { useSchool } from '../stores/school'
import PrintedPages from './PrintedPages.vue'

/** The hidden window from which the main process prints. */
const pages = shallowRef<{ job: PrintJob; schoolClass: SchoolClass; entries: StudentProgress[] } | null>(null)

async function layOut() {
  const job = await call('print.job')
  const entries = await call('progress.ofClass', { classId: job.classId, studentId: job.studentId })
  const schoolClass = useSchool().classWithId(job.classId)
  if (!schoolClass) throw new Problem('noSuchClass')
  if (entries.length === 0) throw new Problem('emptyClass', { name: schoolClass.name })
  document.title = t(`reports.fileName.${job.kind}`, { name: schoolClass.name })
  pages.value = { job, schoolClass, entries }

  await nextTick()
  await Promise.all([...document.images].map((image) => image.decode()))
  // Fonts start to load only once the text that needs them is laid out.
  document.body.getBoundingClientRect()
  await document.fonts.ready
}

void layOut()
  .then(() => null, describeFailure)
  .then((failure) => call('print.ready', { failure }))
</script>

<template>
  <main class="print-window"><PrintedPages v-if="pages" v-bind="pages" /></main>
</template>

<style>
body:has(.print-window) {
  background: white;
}
</style>
