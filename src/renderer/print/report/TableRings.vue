<script setup lang="ts">
import type { TableShare } from '../../../core/learning/report'
import { t } from '../../locales'
import { scoreText } from '../../locales/format'
import SheetSection from '../SheetSection.vue'

/** A ring for each table, which fills as its facts become known. */
defineProps<{ tables: TableShare[]; isDivision?: boolean }>()

function captionOf({ known, secure, outOf }: TableShare): string {
  if (known === outOf) return t('report.tableKnown')
  if (known > 0) return scoreText({ right: known, outOf })
  return t(secure > 0 ? 'report.tableSlow' : 'report.tableToCome')
}
</script>

<template>
  <SheetSection :title="$t(isDivision ? 'division.report.tables' : 'report.tables')" :note="$t('report.tablesNote')">
    <ul>
      <li v-for="{ table, known, secure, outOf } in tables" :key="table" :class="{ whole: known === outOf }">
        <svg
          viewBox="-10 -10 20 20"
          role="img"
          :aria-label="$t(isDivision ? 'division.report.ringLabel' : 'filter.oneTable', { n: table })"
        >
          <circle class="track" r="8.6" />
          <circle
            v-if="secure > known"
            class="part slow"
            r="8.6"
            :pathLength="outOf"
            :stroke-dasharray="`${secure} ${outOf}`"
          />
          <circle v-if="known > 0" class="part" r="8.6" :pathLength="outOf" :stroke-dasharray="`${known} ${outOf}`" />
          <text y="2.7">{{ $t(isDivision ? 'division.by' : 'report.ring', { table }) }}</text>
        </svg>
        {{ captionOf({ table, known, secure, outOf }) }}
      </li>
    </ul>
  </SheetSection>
</template>

<style scoped>
ul {
  display: flex;
  justify-content: space-around;
}

li {
  display: grid;
  justify-items: center;
  color: var(--ink-soft);
  font-size: 8.5pt;
}

svg {
  width: 12mm;
  height: 12mm;
}

circle {
  fill: none;
  stroke-width: 2.2;
}

.track {
  stroke: #e6e4d8;
}

.part {
  stroke: var(--leaf);
  rotate: -90deg;
}

.slow {
  stroke: var(--secure);
}

text {
  fill: var(--ink);
  font-size: 7.4px;
  font-weight: bold;
  text-anchor: middle;
}

.whole {
  color: var(--ink);
  font-weight: bold;

  .part {
    fill: var(--leaf);
    stroke-dasharray: none;
  }

  text {
    fill: white;
  }
}
</style>
