<script setup lang="ts">
import { WHOLE_TABLES } from '../../../core/learning/achievements'
import type { SchoolFigures } from '../../../core/learning/school-figures'
import { isolated } from '../../locales/format'
import SheetSection from '../SheetSection.vue'
import { nameStyleOf } from './words'

defineProps<{ classes: SchoolFigures['classes'] }>()
</script>

<template>
  <SheetSection :title="$t('schoolPage.byTable')" :note="$t('schoolPage.byTableNote')">
    <table>
      <thead>
        <tr>
          <th class="name" scope="col">{{ $t('schoolPage.columns.class') }}</th>
          <th v-for="table in WHOLE_TABLES" :key="table" scope="col">{{ $t('report.ring', { table }) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ classId, name, knowCounts, childCount } in classes" :key="classId">
          <th class="name" scope="row" :style="nameStyleOf(name, 7)">{{ isolated(name) }}</th>
          <td v-for="(count, index) in knowCounts" :key="index">
            <span class="gauge"><i :style="{ height: `${(100 * count) / childCount}%` }" />{{ count }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </SheetSection>
</template>

<style scoped src="./school-table.css"></style>
<style scoped>
td {
  padding: 0.5mm;
}

.gauge {
  position: relative;
  display: block;
  background: #f4f4f0;
  line-height: 6mm;
  isolation: isolate;
}

i {
  position: absolute;
  z-index: -1;
  inset: auto 0 0;
  background: var(--secure);
}
</style>
