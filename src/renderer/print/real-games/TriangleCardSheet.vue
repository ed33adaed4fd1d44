<script setup lang="ts">
import type { Paper } from '../../../api/settings'
import { multiplicationOf, spell, turnedRound, type Fact } from '../../../core/facts/fact'
import { equationText } from '../../locales/format'
import FactTriangle from '../../ui/FactTriangle.vue'
import CutOutSheet from './CutOutSheet.vue'
import { FLASH_CARD_GRID } from './options'

/** The flash cards of divisions: a fact triangle, with its family to fold behind it. */
defineProps<{ paper: Paper; className: string; facts: Fact[]; pageLabel: string }>()

function familyTexts(division: Fact): string[] {
  const facts = [multiplicationOf(division), division].flatMap((fact) => [fact, turnedRound(fact)])
  return [...new Set(facts.map(equationText))]
}
</script>

<template>
  <CutOutSheet :paper :page-label :note="$t('division.cardsNote', { className })" v-bind="FLASH_CARD_GRID">
    <li v-for="fact in facts" :key="spell(fact)">
      <FactTriangle :fact="multiplicationOf(fact)" />
      <div class="family">
        <p v-for="text in familyTexts(fact)" :key="text">{{ text }}</p>
      </div>
    </li>
  </CutOutSheet>
</template>

<style scoped>
li {
  display: grid;
  grid: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
}

.fact-triangle {
  place-self: center;
  width: 42mm;
}

.family {
  display: grid;
  gap: 2mm;
  place-content: center;
  border-inline-start: 1px dashed var(--ink);
  font-size: 16pt;
  font-weight: bold;
  white-space: nowrap;
}
</style>
