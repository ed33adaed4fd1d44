<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue'
import { HAND_SIZE } from '../../../../core/games/pairs/deck'
import type { TableView } from '../../../../core/games/pairs/view'
import { MAX_PLAYERS, type Seat } from '../../../../core/games/players'
import { flyTo } from '../../../ui/motion'
import PlayingCard from '../../../ui/PlayingCard.vue'
import { playSound } from '../../../ui/sounds'
import { usePairs } from './store'

const { table } = defineProps<{ table: TableView }>()

const pairs = usePairs()
const flyers = useTemplateRef('flyers')

/** Sends one face-down card to each of these seats in turn. */
function dealTo(seats: Seat[]) {
  seats.forEach((seat, index) => {
    const flyer = flyers.value?.children[index]
    if (flyer) flyTo(flyer, `seat-${seat}`, index * 45)
  })
  if (seats.length > 1) playSound('deal')
}

const roundsTo = (seats: Seat[]) => Array.from({ length: HAND_SIZE }, () => seats).flat()

onMounted(() => {
  if (pairs.view?.moveNumber === 0) dealTo(roundsTo([...table.handSizes.keys()]))
})

watch(
  () => table.heard.at(-1),
  (latest) => latest && dealTo([...(latest.ask?.result === 'drew' ? [latest.by] : []), ...roundsTo(latest.dealtIn)]),
)
</script>

<template>
  <div class="pile">
    <svg class="raft" viewBox="0 0 120 130" aria-hidden="true">
      <ellipse cx="60" cy="68" rx="60" ry="60" fill="white" opacity=".25" />
      <path d="M60 66L92 20a55 56 0 1 1-17-8z" fill="#63a868" />
      <path
        d="M60 66L22 36M60 66L8 74M60 66l-22 48M60 66l24 48M60 66l52 4"
        stroke="#85c180"
        stroke-width="2.5"
        stroke-linecap="round"
      />
    </svg>
    <div class="heap" data-place="pile" aria-hidden="true">
      <PlayingCard
        v-for="layer in Math.min(table.pileSize, 4)"
        :key="layer"
        :style="{ translate: `${layer * -0.1}rem ${layer * -0.12}rem` }"
      />
    </div>
    <div ref="flyers" class="heap flyers" aria-hidden="true">
      <PlayingCard v-for="flyer in MAX_PLAYERS * HAND_SIZE" :key="flyer" />
    </div>
    <p>{{ $t('pairs.pileCount', table.pileSize) }}</p>
  </div>
</template>

<style scoped>
.pile {
  --card-width: 4.3rem;
  display: grid;
  place-items: center;
}

.raft,
.heap {
  grid-area: 1 / 1;
}

.raft {
  width: 7.5rem;
}

.heap {
  display: grid;

  & > * {
    grid-area: 1 / 1;
  }
}

.flyers {
  z-index: 2;
  pointer-events: none;

  & > * {
    opacity: 0;
  }
}

p {
  padding: 0.1rem var(--space-3);
  border-radius: var(--radius-pill);
  background: var(--paper);
  font-weight: bold;
}
</style>
