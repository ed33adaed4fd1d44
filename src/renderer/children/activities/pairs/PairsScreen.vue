<script setup lang="ts">
import { useOpenGame } from '../../play/open-game'
import RiverScene from '../../../ui/RiverScene.vue'
import PairsFinish from './PairsFinish.vue'
import PairsTable from './PairsTable.vue'
import { usePairs } from './store'

const { gameId } = defineProps<{ gameId: string }>()

const pairs = usePairs()
useOpenGame(
  gameId,
  pairs,
  () => (pairs.own ? [pairs.own.seat] : pairs.seats),
  () => (pairs.own ? [pairs.own.seat] : (pairs.view?.awaited ?? []).filter((seat) => pairs.seats.includes(seat))),
)
</script>

<template>
  <RiverScene far-bank="var(--seats-height)" near-bank="min(16.5rem, 33vh)">
    <template v-if="pairs.details && pairs.view">
      <PairsFinish
        v-if="pairs.finishers && pairs.isAtFinish"
        :details="pairs.details"
        :finishers="pairs.finishers"
        :table="pairs.view"
      />
      <PairsTable v-else :table="pairs.view" :own="pairs.own" />
    </template>
  </RiverScene>
</template>

<style scoped>
.scene {
  --seats-height: 8.6rem;
}

@media screen and (max-height: 42em) {
  .scene {
    --seats-height: 5.9rem;
  }
}
</style>
