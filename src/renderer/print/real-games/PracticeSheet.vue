<script setup lang="ts">
import type { Paper } from '../../../api/settings'
import { JUNIOR_DICE } from '../../../core/games/dice/roll'
import type { RolledTable } from '../../../core/paper/practice-tables'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import PrintedRoll from './PrintedRoll.vue'

/** A table with no roll is for real dice. */
defineProps<{ paper: Paper; tables: (RolledTable | undefined)[]; multiply: boolean; pageLabel: string }>()
</script>

<template>
  <PaperSheet :paper :page-label>
    <div class="top">
      <SheetHeading :kind="$t('dice.name')" :title="$t('realGames.practiceTables.heading')" :lines="[]" />
      <span class="name">{{ $t('worksheet.name') }}</span>
    </div>
    <p class="how">
      <template v-if="!tables[0]">{{ $t('realGames.practiceTables.rollFirst') }}</template>
      {{ multiply ? $t('realGames.practiceTables.howWithTimes') : $t('realGames.practiceTables.how') }}
    </p>
    <div class="tables">
      <section v-for="(table, place) in tables" :key="place" class="practice-table">
        <PrintedRoll :roll="table" />
        <p v-for="count in JUNIOR_DICE.scoring.length" :key="count">
          <span class="count">{{ $t('realGames.practiceTables.dice', count) }}</span>
          <span v-if="table?.ways[count - 1] === null" class="no-way">{{ $t('realGames.practiceTables.noWay') }}</span>
          <template v-else
            ><span class="line" />
            <span>{{ $t('common.equals') }}</span>
            <b :class="{ line: !table }">{{ table?.target }}</b></template
          >
        </p>
      </section>
    </div>
  </PaperSheet>
</template>

<style scoped>
.top {
  display: flex;
  align-items: end;
  justify-content: space-between;
}

.name {
  width: 80mm;
  font-size: 12pt;
}

.name,
.line {
  border-bottom: 0.25mm solid var(--ink-soft);
}

.how {
  font-size: 12pt;
}

.tables {
  display: grid;
  flex: 1;
  grid: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  gap: 5mm;
}

.practice-table {
  display: grid;
  grid-template: auto repeat(5, 1fr) / minmax(0, 1fr);
  padding: 3mm 4mm 6mm;
  border: 0.4mm solid var(--water-deep);
  border-radius: 5mm;

  p {
    display: grid;
    grid-template-columns: 12mm 1fr auto 7mm;
    gap: 1.5mm;
    align-items: end;
    font-size: 15pt;
    line-height: 1;
  }
}

.no-way {
  color: var(--ink-soft);
  font-size: 10pt;
}

.count {
  color: var(--teal);
  font-size: 10pt;
  font-weight: bold;
  white-space: nowrap;
}
</style>
