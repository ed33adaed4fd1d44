<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import { REPORT_SECTIONS, type ReportSection } from '../../../api/settings'
import { toggled } from '../../../core/lists'
import type { Student } from '../../../core/roster/student'
import AppSwitch from '../../ui/AppSwitch.vue'
import { useSchool } from '../../ui/stores/school'
import CommentControls from '../comments/CommentControls.vue'
import type { PeriodOptions } from '../period'
import PeriodChoice from '../PeriodChoice.vue'
import SchoolName from '../SchoolName.vue'

defineProps<{ schoolClass: SchoolClass; students: Student[] }>()
const options = defineModel<PeriodOptions & { withoutComments?: boolean; sections?: ReportSection[] }>({
  required: true,
})

const school = useSchool()

async function toggle(section: ReportSection) {
  const sections = toggled(school.settings.reportSections, section)
  options.value = { ...options.value, sections }
  await school.setForTeacher({ reportSections: sections })
}
</script>

<template>
  <PeriodChoice v-model="options" />
  <CommentControls v-model="options" :school-class :students />
  <div class="field">
    {{ $t('report.addPage') }}
    <AppSwitch
      v-for="section in REPORT_SECTIONS"
      :key="section"
      :model-value="school.settings.reportSections.includes(section)"
      :label="$t(`report.sections.${section}`)"
      @update:model-value="toggle(section)"
    />
  </div>
  <SchoolName />
</template>
