<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import type { ReportPeriod } from '../../../core/learning/growth'
import { spanOf, type StudentProgress } from '../../../core/learning/progress'
import { isolated } from '../../locales/format'
import PaperSheet from '../PaperSheet.vue'
import { periodLine } from '../period'
import SheetHeading from '../SheetHeading.vue'

/** Any one page of the overview. */
const { entries } = defineProps<{
  entries: StudentProgress[]
  period: ReportPeriod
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
      :lines="[$t('overview.children', entries.length), periodLine(period, days)]"
      with-school
    />
    <slot />
  </PaperSheet>
</template>

<style scoped>
.sheet {
  --section-gap: 3mm;
}
</style>
