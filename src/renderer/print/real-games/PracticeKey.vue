<script setup lang="ts">
import type { Paper } from '../../../api/settings'
import type { RolledTable } from '../../../core/paper/practice-tables'
import { sumText } from '../../locales/format'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import PrintedRoll from './PrintedRoll.vue'

defineProps<{ paper: Paper; sheets: RolledTable[][] }>()
</script>

<template>
  <PaperSheet :paper>
    <SheetHeading
      :kind="$t('worksheet.key')"
      :title="$t('realGames.practiceTables.heading')"
      :lines="[$t('realGames.practiceTables.keyNote')]"
    />
    <section v-for="(tables, index) in sheets" :key="index">
      <h3>{{ $t('realGames.practiceTables.sheet', { n: index + 1 }) }}</h3>
      <div v-for="(table, place) in tables" :key="place">
        <PrintedRoll :roll="table" />
        <p v-for="(way, row) in table.ways" :key="row">
          {{
            way === null
              ? $t('realGames.practiceTables.noWay')
              : $t('realGames.practiceTables.way', { sum: sumText(way), target: table.target })
          }}
        </p>
      </div>
    </section>
  </PaperSheet>
</template>

<style scoped>
section {
  --die-size: 4.6mm;
  display: grid;
  grid-template-columns: 14mm repeat(4, minmax(0, 1fr));
  gap: 1mm;
  padding-top: 1mm;
  border-top: 0.2mm solid var(--line-strong);
  font-size: 8.5pt;
  line-height: 1.25;
}

h3 {
  padding-top: 2mm;
  font-size: 1em;
}

p {
  padding-inline-start: 1mm;
  white-space: nowrap;
}
</style>
