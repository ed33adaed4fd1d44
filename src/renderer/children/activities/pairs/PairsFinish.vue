<script setup lang="ts">
import type { GameDetails } from '../../../../api/games'
import type { Finisher } from '../../../../core/games/finish'
import { isMultiplication } from '../../../../core/games/pairs/card'
import type { TableView } from '../../../../core/games/pairs/view'
import GameFinish from '../../play/GameFinish.vue'
import PlayingCard from '../../../ui/PlayingCard.vue'

const { table } = defineProps<{ details: GameDetails; finishers: Finisher[]; table: TableView }>()

const multiplicationsOf = (seat: number) => table.pairs[seat]?.flat().filter(isMultiplication) ?? []
</script>

<template>
  <GameFinish v-slot="{ seat }" :details :finishers :score-text="(score) => $t('pairs.pairCount', score)">
    <div class="won" :class="{ many: multiplicationsOf(seat).length > 8 }" aria-hidden="true">
      <PlayingCard v-for="(card, index) in multiplicationsOf(seat)" :key="index" :card />
    </div>
  </GameFinish>
</template>

<style scoped>
.won {
  --card-width: 2.6rem;
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem;
  justify-content: center;
  max-height: 11.2rem;
  padding: var(--space-1) 0;
  overflow: hidden;
}

.many {
  --card-width: 1.5rem;
}
</style>
