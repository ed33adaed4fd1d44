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

const { entries } = defineProps<{
  entries: StudentProgress[]
  rows: StudentProgress[]
  schoolClass: SchoolClass
  paper: Paper
  pageLabel: string
}>()

const days = computed(() => spanOf(entries.flatMap(({ progress: { days } }) => (days ? [days.first, days.last] : []))))
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample" :page-label>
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
