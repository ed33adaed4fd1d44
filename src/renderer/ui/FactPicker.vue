<script setup lang="ts">
import type { FactKey } from '../../core/facts/fact'
import { toggled } from '../../core/lists'
import ChoiceChip from './ChoiceChip.vue'
import TimesGrid from './TimesGrid.vue'

/** A times-table grid on which any of the offered facts can be ticked. */
defineProps<{ offered: FactKey[]; label: string }>()
const chosen = defineModel<FactKey[]>({ required: true })
</script>

<template>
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
