<script setup lang="ts">
import { useOpenGame } from '../../play/open-game'
import RiverScene from '../../../ui/RiverScene.vue'
import PairsFinish from './PairsFinish.vue'
import PairsTable from './PairsTable.vue'
import { usePairs } from './store'

const { gameId } = defineProps<{ gameId: string }>()

const pairs = usePairs()
useOpenGame(gameId, pairs.open)
</script>

<template>
  <RiverScene far-bank="8.6rem" near-bank="min(16.5rem, 33vh)">
    <PairsFinish v-if="pairs.saved && pairs.game && pairs.isAtFinish" :saved="pairs.saved" :game="pairs.game" />
    <PairsTable v-else-if="pairs.table" :table="pairs.table" :own="pairs.own" />
  </RiverScene>
</template>
