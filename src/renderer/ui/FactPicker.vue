<script setup lang="ts">
import { computed } from 'vue'
import type { FactKey } from '../../core/facts/fact'
import { isTablePicked, tablesOffered, withTableToggled } from '../../core/learning/table-picks'
import { toggled } from '../../core/lists'
import ChoiceChip from './ChoiceChip.vue'
import TableChips from './TableChips.vue'
import TimesGrid from './TimesGrid.vue'

/** A times-table grid on which any of the offered facts can be ticked, one by one or a table at a time. */
const { offered } = defineProps<{ offered: FactKey[]; label: string }>()
const chosen = defineModel<FactKey[]>({ required: true })

const tables = computed(() => tablesOffered(offered))
</script>

<template>
  <div v-if="tables.length > 0" class="row">
    <strong aria-hidden="true">{{ $t('weeks.wholeTables') }}</strong>
    <TableChips
      :label="$t('weeks.wholeTables')"
      :tables
      :chosen="tables.filter((table) => isTablePicked(chosen, offered, table))"
      @press="chosen = withTableToggled(chosen, offered, $event)"
    />
  </div>
  <TimesGrid v-slot="{ fact, factKey }" :facts="offered" :label>
    <ChoiceChip
      v-if="offered.includes(factKey)"
      class="fact"
      :chosen="chosen.includes(factKey)"
      @click="chosen = toggled(chosen, factKey)"
      >{{ $t('common.factOnCard', { ...fact }) }}</ChoiceChip
    >
  </TimesGrid>
</template>

<style scoped>
button.fact {
  width: 100%;
  height: 100%;
  min-height: 1.8rem;
  padding: 0;
  font-size: min(var(--text-s), 1rem);
}
</style>
