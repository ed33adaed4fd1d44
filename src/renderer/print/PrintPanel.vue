<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue'
import { computed, ref, shallowRef, watchEffect } from 'vue'
import type { Destination, PrintJob } from '../../api/printing'
import type { SchoolClass } from '../../api/records'
import { PAPERS } from '../../api/settings'
import { call } from '../bridge'
import { describeFailure, t } from '../locales'
import { useNotices } from '../ui/stores/notices'
import { useSchool } from '../ui/stores/school'
import AppButton from '../ui/AppButton.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { fileNameOf } from './file-name'
import PrinterDialog from './PrinterDialog.vue'
import { jobOf, stepsOf, type PlannedPage, type Printout } from './printout'
import ScaledPage from './ScaledPage.vue'

/** A printout's live preview, with the choice of paper and the buttons. The slot is for other choices. */
const {
  printout,
  schoolClass = undefined,
  studentIds = null,
  options = {},
} = defineProps<{
  printout: Printout
  schoolClass?: SchoolClass
  /** Null for the whole class. */
  studentIds?: string[] | null
  options?: object
}>()
const emit = defineEmits<{ printed: [job: PrintJob] }>()

const school = useSchool()
const notices = useNotices()
const job = computed(() =>
  jobOf(printout, { classId: schoolClass?.id ?? null, studentIds, paper: school.settings.paper, options }),
)

/** The last pages stay in sight while the next are made, so the preview does not flash. */
const shown = shallowRef<{ job: PrintJob; pages: PlannedPage[]; whyNone: string } | null>(null)

watchEffect(async (onCleanup) => {
  let isStale = false
  onCleanup(() => (isStale = true))
  // Copied, so that a change deep in the options is noticed too.
  const asked: PrintJob = JSON.parse(JSON.stringify(job.value))
  const next = await previewOf(asked).catch((error) => ({ pages: [], whyNone: describeFailure(error) }))
  if (!isStale) shown.value = { job: asked, ...next }
})

async function previewOf(asked: PrintJob) {
  if (asked.studentIds?.length === 0) return { pages: [], whyNone: t('reports.noOneTicked') }
  const pages = await stepsOf(printout, asked, schoolClass).pages()
  return { pages, whyNone: printout.whenEmpty?.() ?? t('reports.nothing') }
}

const isBusy = ref(false)
const canPrint = computed(() => !isBusy.value && shown.value?.pages.length !== 0)
const isAsking = ref(false)
const askForPrinter = () => (isAsking.value = canPrint.value)

/** `send` gives what to tell the teacher, or null if she cancelled. */
async function run(send: (job: PrintJob) => Promise<string | null>) {
  isAsking.value = false
  if (!canPrint.value) return
  isBusy.value = true
  let final: PrintJob | null = null
  let outcome = null as string | null
  try {
    final = { ...job.value, options: await stepsOf(printout, job.value, schoolClass).optionsToPrint() }
    outcome = await send(final)
  } finally {
    isBusy.value = false
    if (final && outcome === null) await printout.whenNotPrinted?.(final.options)
  }
  if (outcome === null) return
  notices.tell(outcome)
  emit('printed', final)
}

function print(isTwoSided: boolean, destination?: Destination) {
  return run(async (final) => {
    const { sent } = await call('print.toPrinter', { ...final, isTwoSided, destination })
    return sent ? t('reports.sent') : null
  })
}

async function savePdf(final: PrintJob) {
  const { path } = await call('print.toPdf', { job: final, fileName: fileNameOf(printout, final, schoolClass) })
  return path && t('reports.saved', { path })
}

defineExpose({ print: askForPrinter })
</script>

<template>
  <div class="print-panel">
    <div class="box stack choices">
      <slot />
      <div class="field">
        {{ $t('reports.paper') }}
        <ChoiceGroup
          :model-value="job.paper"
          wide
          :label="$t('reports.paper')"
          :choices="PAPERS"
          :label-of="(one) => $t(`reports.papers.${one}`)"
          @update:model-value="school.setForTeacher({ paper: $event })"
        />
      </div>
    </div>
    <section class="preview" :aria-label="$t('reports.preview')">
      <div class="row actions">
        <strong role="status">{{ shown ? $t('reports.pageCount', shown.pages.length) : $t('reports.loading') }}</strong>
        <AppButton class="push" :icon="FileDown" :aria-disabled="!canPrint" @click="run(savePdf)">{{
          $t('reports.savePdf')
        }}</AppButton>
        <AppButton tone="primary" :icon="Printer" :aria-disabled="!canPrint" @click="askForPrinter">{{
          $t('reports.print')
        }}</AppButton>
      </div>
      <div v-if="shown" class="pages" :class="{ landscape: shown.job.isLandscape }">
        <ScaledPage
          v-for="(page, index) in shown.pages"
          :key="index"
          :page
          :paper="shown.job.paper"
          :is-landscape="shown.job.isLandscape"
        />
        <p v-if="shown.pages.length === 0" class="box none">{{ shown.whyNone }}</p>
      </div>
    </section>
    <PrinterDialog
      v-if="isAsking && shown?.pages.length"
      :kind="printout.kind"
      :pages="shown.pages"
      @print="print"
      @save-pdf="run(savePdf)"
      @close="isAsking = false"
    />
  </div>
</template>

<style scoped>
.print-panel {
  display: grid;
  grid-template-columns: 18.5rem minmax(0, 1fr);
  gap: var(--space-3);
  align-items: start;
}

.preview {
  border-radius: var(--radius-m);
  background: var(--track);
}

.actions {
  position: sticky;
  top: calc(-1 * var(--space-4));
  z-index: 1;
  padding: var(--space-2) var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-m) var(--radius-m) 0 0;
  background: var(--paper);
}

.pages {
  display: grid;
  grid-template-columns: minmax(0, 210mm);
  gap: var(--space-4);
  justify-content: center;
  padding: var(--space-4);

  &.landscape {
    grid-template-columns: minmax(0, 297mm);
  }
}

.none {
  margin: var(--space-6) auto;
  max-width: 30rem;
  text-align: center;
}
</style>
