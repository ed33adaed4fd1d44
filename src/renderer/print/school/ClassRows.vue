<script setup lang="ts">
import { computed } from 'vue'
import type { GroupFigures, SchoolFigures } from '../../../core/learning/school-figures'
import { t } from '../../locales'
import { isolated } from '../../locales/format'
import { figureTextsOf, nameStyleOf } from './words'

const { classes, whole } = defineProps<{ classes: SchoolFigures['classes']; whole: GroupFigures | null }>()

/** In millimetres. The rows share the height, and none is taller than it needs to be. */
const [HEIGHT, TALLEST_ROW] = [130, 8]
const COLUMNS = ['mean', 'change', 'mean', 'change', 'sat', 'full', 'children']

const rows = computed(() =>
  [...classes, ...(whole ? [{ ...whole, classId: '', name: t('schoolPage.whole') }] : [])].map((group) => ({
    ...group,
    texts: figureTextsOf(group),
  })),
)
const rowMm = computed(() => Math.min(TALLEST_ROW, HEIGHT / rows.value.length))
</script>

<template>
  <table>
    <thead>
      <tr class="topics">
        <th class="name" rowspan="2" scope="col">{{ $t('schoolPage.columns.class') }}</th>
        <th colspan="2" scope="colgroup">{{ $t('schoolPage.topics.tables') }}</th>
        <th colspan="4" scope="colgroup">{{ $t('schoolPage.topics.check') }}</th>
        <th class="wide" scope="col">{{ $t('schoolPage.topics.practising') }}</th>
      </tr>
      <tr>
        <th v-for="(column, index) in COLUMNS" :key="index" scope="col">{{ $t(`schoolPage.columns.${column}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="{ texts, ...row } in rows"
        :key="row.classId"
        :class="{ whole: !row.classId }"
        :style="{ height: `${rowMm}mm` }"
      >
        <th class="name" scope="row" :style="nameStyleOf(row.name, rowMm)">{{ isolated(row.name) }}</th>
        <td class="first">{{ texts.tables }}</td>
        <td>{{ texts.tablesChange }}</td>
        <td class="first">{{ texts.check }}</td>
        <td>
          {{ texts.checkChange }}
          <small v-if="row.satAgainCount > 0">{{ $t('schoolPage.satAgain', row.satAgainCount) }}</small>
        </td>
        <td>{{ row.satCount }}</td>
        <td>{{ row.satCount > 0 ? row.fullMarksCount : $t('schoolPage.none') }}</td>
        <td class="first">{{ texts.practising }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped src="./school-table.css"></style>
<style scoped>
.topics th {
  border-bottom: 0.3mm solid var(--water-deep);
  color: var(--teal-dark);
  font-size: 10.5pt;
}

.wide {
  width: 29mm;
}

.first,
.topics th:not(.name) {
  border-inline-start: 0.3mm solid var(--water-deep);
  font-weight: bold;
}

.whole {
  background: var(--teal-pale);
}

small {
  color: var(--ink-soft);
  font-size: 7.5pt;
}
</style>
