<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { REPORT_KINDS, type PrintJob } from '../../api/printing'
import type { SchoolClass } from '../../api/records'
import { PAPERS } from '../../api/settings'
import { fullName } from '../../core/roster/names'
import { call } from '../call'
import { t } from '../locales'
import { fullLabel } from '../locales/format'
import PrintedPages from '../print/PrintedPages.vue'
import { useNotices } from '../stores/notices'
import { useSchool } from '../stores/school'
import AppButton from '../ui/AppButton.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { useLoaded } from '../ui/loaded'
import NoStudentsYet from './NoStudentsYet.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const school = useSchool()
const notices = useNotices()
const kind = ref<PrintJob['kind']>('students')
const studentId = ref(String(useRoute().query.studentId ?? ''))
const isBusy = ref(false)

const student = computed(() =>
  kind.value === 'students' ? schoolClass.students.find(({ id }) => id === studentId.value) : undefined,
)
const job = computed<PrintJob>(() => ({
  kind: kind.value,
  classId: schoolClass.id,
  studentId: student.value?.id ?? null,
  paper: school.settings.paper,
}))
const everyone = useLoaded(() => call('progress.ofClass', { classId: schoolClass.id, studentId: null }))
const entries = computed(() =>
  everyone.value?.filter((entry) => !student.value || entry.student.id === student.value.id),
)

async function whileBusy(work: () => Promise<void>) {
  isBusy.value = true
  await work().finally(() => (isBusy.value = false))
}

async function print() {
  const { sent } = await call('print.toPrinter', job.value)
  if (sent) notices.tell(t('reports.sent'))
}

async function savePdf() {
  const fileName = t(`reports.fileName.${kind.value}`, {
    name: student.value ? fullName(student.value) : schoolClass.name,
  })
  const { path } = await call('print.toPdf', { job: job.value, fileName })
  if (path) notices.tell(t('reports.saved', { path }))
}
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else class="reports">
    <section class="box stack controls">
      <div class="field">
        {{ $t('reports.kind') }}
        <ChoiceGroup
          v-model="kind"
          class="wide"
          :label="$t('reports.kind')"
          :choices="REPORT_KINDS"
          :label-of="(one) => $t(`reports.kinds.${one}`)"
        />
      </div>
      <label v-if="kind === 'students'" class="field">
        {{ $t('reports.who') }}
        <select v-model="studentId">
          <option value="">{{ $t('deck.wholeClass') }}</option>
          <option v-for="one in schoolClass.students" :key="one.id" :value="one.id">
            {{ fullLabel(one, schoolClass.students) }}
          </option>
        </select>
      </label>
      <div class="field">
        {{ $t('reports.paper') }}
        <ChoiceGroup
          :model-value="job.paper"
          class="wide"
          :label="$t('reports.paper')"
          :choices="PAPERS"
          :label-of="(one) => $t(`reports.papers.${one}`)"
          @update:model-value="school.setForTeacher({ paper: $event })"
        />
      </div>
      <AppButton class="first-action" tone="primary" :icon="Printer" :disabled="isBusy" @click="whileBusy(print)">{{
        $t('reports.print')
      }}</AppButton>
      <AppButton :icon="FileDown" :disabled="isBusy" @click="whileBusy(savePdf)">{{ $t('reports.savePdf') }}</AppButton>
      <p v-if="isBusy" class="quiet" role="status">{{ $t('reports.working') }}</p>
    </section>
    <section class="preview" :aria-label="$t('reports.preview')">
      <div class="pages"><PrintedPages v-if="entries" :job :school-class :entries /></div>
    </section>
  </div>
</template>

<style scoped>
.reports {
  display: grid;
  grid-template-columns: 14rem minmax(0, 1fr);
  gap: var(--space-3);
  align-items: start;
}

.controls {
  position: sticky;
  top: 0;
}

.wide > :deep(*) {
  flex: 1 1 auto;
}

.first-action {
  margin-top: var(--space-3);
}

.preview {
  padding: var(--space-4) 0;
  border-radius: var(--radius-m);
  background: var(--line);
}

.pages {
  display: grid;
  gap: var(--space-5);
  justify-content: center;

  & > :deep(*) {
    box-shadow: var(--shadow-m);
    content-visibility: auto;
  }

  @media (width < 1340px) {
    zoom: 0.8;
  }

  @media (width < 1180px) {
    zoom: 0.58;
  }
}
</style>
