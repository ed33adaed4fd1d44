<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass, StudentProgress } from '../../api/records'
import type { Paper } from '../../api/settings'
import { spanOf } from '../../core/learning/progress'
import { fullLabel, isolated } from '../locales/format'
import ClassTable from '../progress/ClassTable.vue'
import StateKey from '../progress/StateKey.vue'
import { periodText } from '../progress/wording'
import PaperSheet from './PaperSheet.vue'
import SheetHeading from './SheetHeading.vue'

const { entries, schoolClass, paper } = defineProps<{
  entries: StudentProgress[]
  schoolClass: SchoolClass
  paper: Paper
}>()

/** A row is two lines of text high, and more only for a very long name. */
const LINES_A_PAGE: Record<Paper, number> = { a4: 44, letter: 40 }
const LETTERS_A_LINE = 16

const pages = computed(() => {
  const all: StudentProgress[][] = []
  let linesLeft = 0
  for (const entry of entries) {
    const lines = Math.max(2, Math.ceil(fullLabel(entry.student, schoolClass.students).length / LETTERS_A_LINE))
    if (lines > linesLeft) {
      all.push([])
      linesLeft = LINES_A_PAGE[paper]
    }
    all.at(-1)?.push(entry)
    linesLeft -= lines
  }
  return all
})

const days = computed(() => spanOf(entries.flatMap(({ progress: { days } }) => (days ? [days.first, days.last] : []))))
</script>

<template>
  <PaperSheet
    v-for="(rows, index) in pages"
    :key="index"
    :paper
    :is-sample="schoolClass.isSample"
    :page-label="$t('report.page', { page: index + 1, pages: pages.length })"
  >
    <SheetHeading
      :kind="$t('report.classTitle')"
      :title="isolated(schoolClass.name)"
      :lines="[$t('roster.count', entries.length), periodText(days)]"
    />
    <div class="small"><StateKey /></div>
    <ClassTable class="small" :rows>
      <template #name="{ student }">{{ fullLabel(student, schoolClass.students) }}</template>
    </ClassTable>
  </PaperSheet>
</template>

<style scoped>
.small {
  font-size: 9.5pt;
}
</style>
