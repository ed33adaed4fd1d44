<script setup lang="ts">
import { Scissors } from '@lucide/vue'
import type { Paper } from '../../../api/settings'
import { spell, type Fact } from '../../../core/facts/fact'
import { cardsOf } from '../../../core/games/pairs/card'
import { storyText } from '../../ui/flash-card-words'
import CardHalf from './CardHalf.vue'
import CutOutSheet from './CutOutSheet.vue'
import { FLASH_CARD_GRID, type CardLook } from './options'

defineProps<{ paper: Paper; className: string; facts: Fact[]; look: CardLook; pageLabel: string }>()

/** A story's first sentence is about the factors, and the rest about the result. */
function halvesOfStory(fact: Fact): string[] {
  const [opening = '', ...rest] = storyText(fact).split(/(?<=[.!?]) /)
  return [opening, rest.join(' ')]
}
</script>

<template>
  <CutOutSheet :paper :page-label :note="$t('realGames.flashCards.note', { className })" v-bind="FLASH_CARD_GRID">
    <li v-for="fact in facts" :key="spell(fact)">
      <div v-for="(card, side) in cardsOf(fact)" :key="side" class="side">
        <CardHalf
          :card
          :animals="look !== 'plain'"
          :story="look === 'stories' ? halvesOfStory(fact)[side] : undefined"
        />
      </div>
      <svg class="cutting-line" aria-hidden="true"><line x1="50%" x2="50%" y2="100%" /></svg>
      <Scissors class="scissors" aria-hidden="true" />
    </li>
  </CutOutSheet>
</template>

<style scoped>
li {
  position: relative;
  display: grid;
  grid: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
}

.side {
  padding: 2.5mm;
}

.cutting-line {
  position: absolute;
  width: 100%;
  height: 100%;
  stroke: var(--ink);
  stroke-dasharray: 6 4;
}

.scissors {
  position: absolute;
  inset: 0.6mm auto auto 50%;
  background: white;
  font-size: 8pt;
  rotate: 90deg;
  translate: -50% 0;
}
</style>
