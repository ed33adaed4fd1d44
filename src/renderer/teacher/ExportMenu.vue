<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../api/records'
import { fullName } from '../../core/roster/names'
import { t } from '../locales'
import { fullLabel } from '../locales/format'
import { useResultsFilter } from '../ui/stores/results-filter'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { saveExport } from './lists/exports'
import ImportAnswers from './lists/ImportAnswers.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const KINDS = ['matrix', 'answers', 'list', 'student'] as const

const filters = useResultsFilter()
const isOpen = ref(false)
const chosenId = ref<string | null>(null)

const everyone = computed(() => [...schoolClass.students, ...schoolClass.removedStudents])
const student = computed(() => everyone.value.find(({ id }) => id === chosenId.value))

function aboutText(kind: (typeof KINDS)[number]): string {
  if (kind !== 'matrix') return t(`exports.${kind}.text`)
  if (filters.filterOf(schoolClass.id).operation === 'divide') return t('division.exportText')
  return t(filters.isNarrowed(schoolClass.id) ? 'exports.matrix.filtered' : 'exports.matrix.text')
}

async function save(kind: (typeof KINDS)[number]) {
  const classId = schoolClass.id
  if (kind === 'matrix') await saveExport({ kind, classId, filter: filters.filterOf(classId) }, schoolClass.name)
  else if (kind !== 'student') await saveExport({ kind, classId }, schoolClass.name)
  else if (student.value) await saveExport({ kind, classId, studentId: student.value.id }, fullName(student.value))
}
</script>

<template>
  <AppButton tone="quiet" :icon="Download" @click="isOpen = true">{{ $t('exports.button') }}</AppButton>
  <AppDialog v-if="isOpen" :title="$t('exports.title')" width="40rem" @close="isOpen = false">
    <ul>
      <li v-for="kind in KINDS" :key="kind">
        <div>
          <h3>{{ $t(`exports.${kind}.name`) }}</h3>
          <p class="quiet">
            {{ aboutText(kind) }}
          </p>
        </div>
        <select v-if="kind === 'student'" v-model="chosenId" :aria-label="$t('exports.student.which')">
          <option :value="null" disabled>{{ $t('exports.student.which') }}</option>
          <option v-for="one in everyone" :key="one.id" :value="one.id">{{ fullLabel(one, everyone) }}</option>
        </select>
        <AppButton
          :icon="Download"
          :aria-label="$t('exports.saveOne', { name: $t(`exports.${kind}.name`) })"
          :disabled="kind === 'student' && !student"
          @click="save(kind)"
        >
          {{ $t('common.save') }}
        </AppButton>
      </li>
      <li>
        <div>
          <h3>{{ $t('exports.import.name') }}</h3>
          <p class="quiet">{{ $t('exports.import.text') }}</p>
        </div>
        <ImportAnswers @done="isOpen = false" />
      </li>
    </ul>
  </AppDialog>
</template>

<style scoped>
li {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding-block: var(--space-3);
  border-top: 1px solid var(--line);

  div {
    flex: 1;
  }
}

select {
  max-width: 10em;
}
</style>
