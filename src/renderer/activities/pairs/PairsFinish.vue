<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { isMultiplication } from '../../../core/pairs/card'
import { finishersOf } from '../../../core/pairs/finish'
import type { PairsGame } from '../../../core/pairs/game'
import { t } from '../../locales'
import GameFinish, { type Honour } from '../../play/GameFinish.vue'
import { useLastPlayers } from '../../play/last-players'
import PlayingCard from '../../ui/PlayingCard.vue'
import { usePairs } from './store'

const { game } = defineProps<{ game: PairsGame }>()

const router = useRouter()
const pairs = usePairs()

const honours = computed(() =>
  finishersOf(game).map(({ seat, pairCount, isWinner, cheer, cheerCount }): Honour => ({
    ...pairs.characterAt(seat),
    isWinner,
    score: t('pairs.pairCount', pairCount),
    title: t(`pairs.cheers.${cheer}.title`),
    reason: t(`pairs.cheers.${cheer}.reason`, cheerCount),
  })),
)

const multiplicationsOf = (seat: number) => game.table.pairs[seat]?.flat().filter(isMultiplication) ?? []

function playAgain() {
  useLastPlayers().players = game.players
  return router.push({ name: 'pairs-setup', params: { classId: pairs.classId } })
}
</script>

<template>
  <GameFinish v-slot="{ seat }" :honours @again="playAgain">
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
