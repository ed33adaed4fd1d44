<script setup lang="ts">
import { h, nextTick, onErrorCaptured, shallowRef } from 'vue'
import type { PrintJob } from '../../api/printing'
import { Problem } from '../../api/problem'
import { call } from '../bridge'
import { asProblem, describeFailure } from '../locales'
import { OFFERED } from '../locales/language'
import { useLanguages } from '../ui/stores/languages'
import { useSchool } from '../ui/stores/school'
import { printoutOfKind } from './catalogue'
import { fileNameOf } from './file-name'
import PaperSheet from './PaperSheet.vue'
import { loaded, stepsOf, type Page } from './printout'
import { sheetsOf } from './sheets'

/** The hidden window from which the main process prints. */
const drawn = shallowRef<Page[]>([])

// A page that could not be drawn must fail the job, and not come out blank.
const failures: unknown[] = []
onErrorCaptured((error) => void failures.push(error))

/** A command says why it failed in English, whatever the language of its pages. */
let describe = describeFailure

async function speakFor({ language }: NonNullable<PrintJob['command']>) {
  describe = (error) => asProblem(error).message
  if (language && !OFFERED.includes(language)) throw new Problem('noSuchLanguage', { language })
  const languages = useLanguages()
  await languages.take(language ? { desk: language, pc: [], students: {} } : { ...languages.saved, pc: [] })
  await nextTick()
}

async function layOut() {
  const job = await call('print.job')
  if (job.command) await speakFor(job.command)
  const printout = printoutOfKind(job.kind)
  if (!printout) throw new Problem('badRequest', { detail: 'unknown printout' })
  const schoolClass = useSchool().classes.find(({ id }) => id === job.classId)
  const planned = await stepsOf(printout, job, schoolClass).pages()
  const blank = () => h(PaperSheet, { paper: job.paper, landscape: job.isLandscape, bare: true })
  const pages = job.isTwoSided ? sheetsOf(planned).flatMap(({ front, back }) => [front, back ?? blank]) : planned
  if (pages.length === 0) throw new Problem('nothingToPrint')
  document.title = fileNameOf(printout, job, schoolClass)

  // Each page is drawn while the main process works out the figures of the next.
  for (const loading of pages.map(loaded)) {
    drawn.value = [...drawn.value, await loading]
    await nextTick()
    if (failures.length > 0) throw failures[0]
    void call('print.progress', { share: drawn.value.length / pages.length })
  }

  await Promise.all([...document.images].map((image) => image.decode()))
}

void layOut()
  .then(
    () => null,
    (error) => describe(error),
  )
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

/*
 * Printing lays the pages out afresh, so doing it for a window that nobody sees would be wasted. It follows that a
 * picture on paper must be an <img> or inline SVG: nothing would wait for a CSS background to load.
 */
@media screen {
  .print-window {
    display: none;
  }
}
</style>
