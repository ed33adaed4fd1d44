<script setup lang="ts">
import { computed } from 'vue'
import { summariesFor, type Progress } from '../../../core/learning/progress'
import { equationText } from '../../locales/format'
import SheetSection from '../SheetSection.vue'
import { troubleText } from './report-words'

const { own } = defineProps<{ own: Progress }>()

const MOST_FACTS = 6

const shown = computed(() => summariesFor(own, own.toWorkOn.slice(0, MOST_FACTS)))
</script>

<template>
  <SheetSection :title="$t('report.toWorkOn')" :shown="shown.length" :all="own.toWorkOn.length">
    <ul>
      <li v-for="summary in shown" :key="summary.fact">
        <strong>{{ equationText(summary.fact) }}</strong> {{ troubleText(own, summary) }}
      </li>
    </ul>
  </SheetSection>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 2mm;
}

li {
  padding: 1.2mm 0.6mm;
  border-radius: 2mm;
  background: var(--teal-pale);
  font-size: 8.5pt;
  line-height: 1.15;
  text-align: center;
}

strong {
  display: block;
  font-size: 10.5pt;
  white-space: nowrap;
}
</style>
