<script setup lang="ts">
import { computed } from 'vue'
import type { Paper } from '../../../api/settings'
import { t } from '../../locales'
import { fullLabel, isolated, numbersOf, withWholeSums } from '../../locales/format'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import FactsToWorkOn from './FactsToWorkOn.vue'
import GoodNews from './GoodNews.vue'
import GrowthCard from './GrowthCard.vue'
import type { PageProps } from './page-props'
import ReportCauses from './ReportCauses.vue'
import ReportGrid from './ReportGrid.vue'
import TableRings from './TableRings.vue'

/** The report's page on division, from figures of that operation alone. */
const { report } = defineProps<PageProps & { withCauses: boolean }>()

const GRID_MM: Record<Paper, number> = { a4: 96, letter: 78 }

const tip = computed(() => {
  const [example] = [...report.nextStep.facts, ...report.own.set]
  return example && withWholeSums(t('division.report.tip', numbersOf(example)))
})
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample">
    <SheetHeading
      :kind="$t('division.report.title')"
      :title="fullLabel(figures.student, schoolClass.students)"
      :lines="[isolated(schoolClass.name), days]"
      with-school
    />
    <GoodNews :row="figures" :report />
    <TableRings v-if="report.tables.length > 0" :tables="report.tables" is-division />
    <div v-if="report.own.answerCount > 0" class="cards">
      <GrowthCard :growth="figures.growth" :own="report.own" />
      <ReportCauses v-if="withCauses" :progress="report.own" />
    </div>
    <ReportGrid :report :all="figures.progress" :height-mm="GRID_MM[paper]">
      <p class="note">{{ $t('division.gridNote') }}</p>
    </ReportGrid>
    <FactsToWorkOn v-if="report.own.toWorkOn.length > 0" :own="report.own" />
    <p v-if="tip" class="tip">{{ tip }}</p>
  </PaperSheet>
</template>

<style scoped>
.sheet {
  --section-gap: 3mm;
  overflow-wrap: anywhere;
}

.cards {
  display: grid;
  flex: none;
  grid: minmax(43mm, auto) / auto-flow minmax(0, 1fr);
  gap: 4mm;
}

.note {
  color: var(--ink-soft);
  font-size: 0.88em;
}

.tip {
  font-size: 10pt;
  text-align: center;
}
</style>
