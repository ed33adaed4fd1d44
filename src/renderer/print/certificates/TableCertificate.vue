<script setup lang="ts">
import { computed } from 'vue'
import { itemAt } from '../../../core/lists'
import { t } from '../../locales'
import { factText, listText } from '../../locales/format'
import AnimalNumber from '../../ui/animals/AnimalNumber.vue'
import CertificateSheet from './CertificateSheet.vue'
import type { Award } from './options'

const { tables, reach } = defineProps<{ award: Award; tables: number[]; reach: { from: number; to: number } }>()

const LEAST_IN_A_RUN = 4

const first = computed(() => itemAt(tables, 0))
const last = computed(() => itemAt(tables, tables.length - 1))

const praise = computed(() =>
  tables.length >= LEAST_IN_A_RUN && last.value - first.value === tables.length - 1
    ? t('certificate.knowsRun', { first: first.value, last: last.value })
    : t('certificate.knows', { tables: listText(tables.map(String)) }, tables.length),
)

const proof = computed(() =>
  tables.length > 1
    ? t('certificate.proofMany', reach)
    : t('certificate.proof', {
        first: factText({ a: first.value, b: reach.from }),
        last: factText({ a: first.value, b: reach.to }),
      }),
)
</script>

<template>
  <CertificateSheet :award :title="$t('certificate.table', tables.length)" :praise :proof scene="boats">
    <ul :class="{ one: tables.length === 1, many: tables.length > 6 }">
      <li v-for="table in tables" :key="table">{{ $t('common.times') }}<AnimalNumber :value="table" /></li>
    </ul>
  </CertificateSheet>
</template>

<style scoped>
ul {
  --animal-height: 22mm;
  display: flex;
  gap: 5mm;
  color: var(--teal);
  font-size: 22pt;
  font-weight: bold;
}

.one {
  --animal-height: 31mm;
  font-size: 36pt;
}

.many {
  --animal-height: 15mm;
  gap: 2mm;
  font-size: 13pt;
}

li {
  display: flex;
  align-items: center;
}
</style>
