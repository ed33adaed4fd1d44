<script setup lang="ts">
import { bandOf } from '../../../core/learning/fact-state'
import type { Progress } from '../../../core/learning/progress'
import StateTile from '../../ui/progress/StateTile.vue'
import SheetSection from '../SheetSection.vue'
import type { ReportPlan } from './report-plan'

defineProps<{ progress: Progress; plan: ReportPlan }>()
</script>

<template>
  <SheetSection :title="$t('report.toWorkOn')" :shown="plan.toWorkOn.length" :all="progress.toWorkOn.length">
    <ul v-if="plan.toWorkOn.length > 0" class="work">
      <li v-for="{ summary, line, mistakes } in plan.toWorkOn" :key="summary.fact">
        <StateTile :band="bandOf(summary.state)" :slow="!progress.missed.includes(summary.fact)" />
        <p>
          <strong>{{ line }}</strong>
          <span class="note two-lines">{{ mistakes }}</span>
        </p>
      </li>
    </ul>
    <p v-else>{{ progress.accuracy.outOf > 0 ? $t('report.nothingToWorkOn') : $t('report.notKnownYet') }}</p>
  </SheetSection>

  <SheetSection
    v-if="plan.otherSlips.length > 0"
    :title="$t('progress.otherSlips')"
    :shown="plan.otherSlips.length"
    :all="progress.otherSlips.length"
  >
    <p class="note lead">{{ $t('report.otherSlipsNote') }}</p>
    <ul>
      <li v-for="{ summary, line, mistakes } in plan.otherSlips" :key="summary.fact">
        <strong>{{ line }}</strong>
        <span class="note two-lines">{{ mistakes }}</span>
      </li>
    </ul>
  </SheetSection>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 1.2mm 4mm;
  font-size: 9pt;
  line-height: 1.15;
}

.work li {
  display: flex;
  gap: 2mm;
  align-items: start;
  font-size: 9.5pt;
}

.note {
  color: var(--ink-soft);
  font-size: 8pt;
}

.lead {
  margin-bottom: 1mm;
}
</style>
