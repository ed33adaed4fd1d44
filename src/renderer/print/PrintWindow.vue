<script setup lang="ts">
import { nextTick, onErrorCaptured, shallowRef } from 'vue'
import { Problem } from '../../api/problem'
import { call } from '../call'
import { describeFailure } from '../locales'
import { useSchool } from '../stores/school'
import { printoutOfKind } from './catalogue'
import { fileNameOf } from './file-name'
import { stepsOf, type Page } from './printout'

/** The hidden window from which the main process prints. */
const drawn = shallowRef<Page[]>([])

const PAGES_A_STEP = 5

// A page that could not be drawn must fail the job, and not come out blank.
const failures: unknown[] = []
onErrorCaptured((error) => void failures.push(error))

async function layOut() {
  const job = await call('print.job')
  const printout = printoutOfKind(job.kind)
  if (!printout) throw new Problem('badRequest', { detail: 'unknown printout' })
  const schoolClass = useSchool().classes.find(({ id }) => id === job.classId)
  const pages = await stepsOf(printout, job, schoolClass).pages()
  if (pages.length === 0) throw new Problem('nothingToPrint')
  document.title = fileNameOf(printout, job, schoolClass)

  while (drawn.value.length < pages.length) {
    drawn.value = pages.slice(0, drawn.value.length + PAGES_A_STEP)
    await nextTick()
    if (failures.length > 0) throw failures[0]
    void call('print.progress', { share: drawn.value.length / pages.length })
  }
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
  <main class="print-window"><component :is="page" v-for="(page, index) in drawn" :key="index" /></main>
</template>

<style>
/* Paper is the same size, however large the text on this PC's screen is set. */
:root:has(.print-window) {
  font-size: 16px !important;

  body {
    background: white;
  }
}
</style>
