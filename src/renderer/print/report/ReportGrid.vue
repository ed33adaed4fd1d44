<script setup lang="ts">
import type { Progress } from '../../../core/learning/progress'
import type { Report } from '../../../core/learning/report'
import SheetSection from '../SheetSection.vue'
import GridKey from './GridKey.vue'
import PaperGrid from './PaperGrid.vue'
import { smallPrintOf } from './report-words'

/** The grid with its key. `all` also holds the answers outside the child's set. The slot goes under the key. */
defineProps<{ report: Report; all: Progress; heightMm: number }>()
</script>

<template>
  <SheetSection class="facts" :title="$t('report.grid')" :note="$t('report.gridNote')">
    <div class="map">
      <PaperGrid :progress="report.own" :operation="report.operation" :height-mm />
      <GridKey :own="report.own" :small-print="smallPrintOf(report.own, all)" :height-mm><slot /></GridKey>
    </div>
  </SheetSection>
</template>

<style scoped>
/* The grid gives way before anything runs over. */
.facts {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  min-height: 0;
}

.map {
  display: grid;
  grid: minmax(0, 1fr) / 124mm minmax(0, 1fr);
  gap: 4mm;
}
</style>
