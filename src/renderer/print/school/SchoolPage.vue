<script setup lang="ts">
import { computed } from 'vue'
import type { Paper } from '../../../api/settings'
import { QUIET_DAYS } from '../../../core/learning/class-figures'
import type { ReportPeriod } from '../../../core/learning/growth'
import type { SchoolFigures } from '../../../core/learning/school-figures'
import { t } from '../../locales'
import { dayText, isolated } from '../../locales/format'
import { useSchool } from '../../ui/stores/school'
import PaperSheet from '../PaperSheet.vue'
import { periodLine } from '../period'
import SheetHeading from '../SheetHeading.vue'
import ClassRows from './ClassRows.vue'
import TableCounts from './TableCounts.vue'
import { figureTextsOf } from './words'

const { figures, period } = defineProps<{
  figures: SchoolFigures
  /** Those on this page. */
  classes: SchoolFigures['classes']
  period: ReportPeriod
  paper: Paper
  pageLabel: string
}>()

/** More classes than this leave no room for the second table. */
const MOST_WITH_TABLES = 8

const school = useSchool()
const lines = computed(() => [
  t('schoolPage.size', {
    classes: t('schoolPage.classes', figures.classes.length),
    children: t('overview.children', figures.whole.childCount),
  }),
  periodLine(
    { ...period, to: period.to ?? (period.from && period.from > figures.lastDay ? null : figures.lastDay) },
    null,
  ),
])
const tiles = computed(() => {
  const { whole } = figures
  const texts = figureTextsOf(whole)
  return [
    {
      value: texts.tables,
      name: t('schoolPage.tiles.tables'),
      note: t('schoolPage.tiles.change', { change: texts.tablesChange }),
    },
    {
      value: texts.check,
      name: t('schoolPage.tiles.check'),
      note: t('schoolPage.tiles.sat', { sat: whole.satCount, full: whole.fullMarksCount }, whole.satCount),
    },
    {
      value: texts.practising,
      name: t('schoolPage.tiles.practising'),
      note: t('schoolPage.tiles.week', { n: QUIET_DAYS, day: dayText(figures.lastDay) }),
    },
  ]
})
</script>

<template>
  <PaperSheet :paper :is-sample="figures.isSample" :page-label>
    <SheetHeading
      :kind="$t('schoolPage.title')"
      :title="isolated(school.settings.schoolName) || $t('schoolPage.ourSchool')"
      :lines
    />

    <ul class="tiles">
      <li v-for="{ value, name, note } in tiles" :key="name">
        <strong>{{ value }}</strong> {{ name }} <span class="note">{{ note }}</span>
      </li>
    </ul>

    <ClassRows :classes :whole="figures.classes.length > 1 ? figures.whole : null" />
    <TableCounts v-if="figures.classes.length <= MOST_WITH_TABLES" :classes />

    <div class="note notes">
      <p>{{ $t('schoolPage.notes.tables') }} {{ period.from ? '' : $t('schoolPage.notes.fromStart') }}</p>
      <p>{{ $t('schoolPage.notes.check') }}</p>
    </div>
  </PaperSheet>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 3mm;

  li {
    display: grid;
    align-content: start;
    padding: 2.5mm 4mm 3mm;
    border-radius: 3mm;
    background: var(--teal-pale);
    line-height: 1.2;
  }

  strong {
    color: var(--teal-dark);
    font-size: 24pt;
  }
}

.note {
  color: var(--ink-soft);
  font-size: 8.5pt;
}

.notes {
  display: grid;
  gap: 1mm;
  margin-top: auto;
  line-height: 1.2;
}
</style>
