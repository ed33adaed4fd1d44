<script setup lang="ts">
import { ArrowDownToLine } from '@lucide/vue'
import type { Pair } from '../../../../core/games/pairs/card'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import GameCard from './GameCard.vue'
import { usePairs } from './store'

/** Picking a second card is not yet an answer: the child may only have changed their mind. */
defineProps<{ cards: Pair }>()
const emit = defineEmits<{ cancel: [] }>()

const pairs = usePairs()
</script>

<template>
  <section class="panel lay">
    <GameCard :card="cards[0]" />
    <span aria-hidden="true">{{ $t('common.equals') }}</span>
    <GameCard :card="cards[1]" />
    <div class="stack">
      <h2>{{ $t('pairs.lay.question') }}</h2>
      <AppButton v-focus large tone="sunny" :icon="ArrowDownToLine" @click="pairs.move({ type: 'lay', cards })">
        {{ $t('pairs.lay.putDown') }}
      </AppButton>
      <AppButton large @click="emit('cancel')">{{ $t('pairs.lay.takeBack') }}</AppButton>
    </div>
  </section>
</template>

<style scoped>
.lay {
  --card-width: 7rem;
  display: flex;
  gap: var(--space-4);
  align-items: center;
  font-size: var(--text-2xl);
  font-weight: bold;
  animation: pop var(--quick) var(--ease);
}

.stack {
  gap: var(--space-3);
  margin-inline-start: var(--space-4);
}

h2 {
  text-align: center;
}
</style>
