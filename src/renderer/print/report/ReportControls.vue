<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import { REPORT_SECTIONS, type ReportSection } from '../../../api/settings'
import { toggled } from '../../../core/lists'
import type { Student } from '../../../core/roster/student'
import { call } from '../../bridge'
import AppSwitch from '../../ui/AppSwitch.vue'
import { useLoaded } from '../../ui/loaded'
import { useSchool } from '../../ui/stores/school'
import CommentControls from '../comments/CommentControls.vue'
import type { PeriodOptions } from '../period'
import PeriodChoice from '../PeriodChoice.vue'
import SchoolName from '../SchoolName.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass; students: Student[] }>()
const options = defineModel<
  PeriodOptions & { withoutComments?: boolean; withoutDivision?: boolean; sections?: ReportSection[] }
>({
  required: true,
})

const school = useSchool()
const hasDivided = useLoaded(() => call('progress.hasDivided', { classId: schoolClass.id }))

async function toggle(section: ReportSection) {
  const sections = toggled(school.settings.reportSections, section)
  options.value = { ...options.value, sections }
  await school.setForTeacher({ reportSections: sections })
}
</script>

<template>
  <PeriodChoice v-model="options" />
  <CommentControls v-model="options" :school-class :students />
  <AppSwitch
    v-if="hasDivided && students.some(({ ownSet }) => (ownSet ?? schoolClass.deck).withDivision)"
    :model-value="!options.withoutDivision"
    :label="$t('division.report.switch')"
    @update:model-value="options = { ...options, withoutDivision: !$event }"
  />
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
