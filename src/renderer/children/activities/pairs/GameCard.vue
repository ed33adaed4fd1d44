<script setup lang="ts">
import type { Card } from '../../../../core/games/pairs/card'
import PlayingCard from '../../../ui/PlayingCard.vue'
import { usePairs } from './store'

/** A card in play, with its animals if the teacher has asked for them. */
defineProps<{ card: Card }>()

const pairs = usePairs()
</script>

<template>
  <PlayingCard :card :animals="pairs.learning.animalsInGames" />
</template>
