<script setup lang="ts">
import { Bot } from '@lucide/vue'
import { computed } from 'vue'
import { itemAt } from '../../../../core/lists'
import type { PairsView } from '../../../../core/games/pairs/view'
import type { Seat } from '../../../../core/games/players'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import FittedName from '../../../ui/FittedName.vue'
import PlayingCard from '../../../ui/PlayingCard.vue'
import { usePairs } from './store'

const { seat, table } = defineProps<{ seat: Seat; table: PairsView }>()

const MOST_BACKS_DRAWN = 7

const character = computed(() => usePairs().characterAt(seat))
/** Across screens, only a turn or an ask is pointed at, so that nobody is shown up as slow or as being corrected. */
const isActing = computed(
  () => table.actor === seat && (!table.isAcrossScreens || ['turn', 'asked'].includes(table.stage)),
)
const handSize = computed(() => itemAt(table.handSizes, seat))
const found = computed(() => itemAt(table.pairs, seat))
</script>

<template>
  <li class="seat" :class="{ acting: isActing }" :aria-current="isActing" :data-place="`seat-${seat}`">
    <div class="who">
      <AvatarIcon :avatar="character.avatar" :size="table.handSizes.length > 4 ? '2rem' : '2.6rem'" />
      <FittedName :name="character.name" />
    </div>
    <Bot
      v-if="table.away.includes(seat)"
      class="minded"
      role="img"
      :aria-hidden="undefined"
      :aria-label="$t('pairs.minded')"
    />
    <div class="holdings">
      <div class="holding">
        <span class="cards fan" aria-hidden="true">
          <PlayingCard
            v-for="back in Math.min(handSize, MOST_BACKS_DRAWN)"
            :key="back"
            :style="{ '--turn': back - (Math.min(handSize, MOST_BACKS_DRAWN) + 1) / 2 }"
          />
        </span>
        {{ $t('pairs.cardCount', handSize) }}
      </div>
      <div class="holding">
        <span :key="found.length" class="cards found" :class="{ several: found.length > 1 }" aria-hidden="true">
          <PlayingCard v-for="card in found.at(-1)" :key="card" :card />
        </span>
        {{ $t('pairs.pairCount', found.length) }}
      </div>
    </div>
  </li>
</template>

<style scoped>
.seat {
  position: relative;
  display: grid;
  flex: 0 1 calc(var(--text-l) * 9.2);
  grid-template-columns: minmax(0, 1fr);
  align-content: space-between;
  min-width: 0;
  padding: 0.4rem 0.4rem 0.3rem;
  border-radius: var(--radius-l);
  background: rgb(255 253 247 / 0.82);
  box-shadow: var(--shadow-s);
}

.acting {
  background: var(--paper);
  box-shadow:
    0 0 0 0.28rem var(--spotlight),
    var(--shadow-m);

  &::after {
    content: '';
    position: absolute;
    inset: 100% auto auto calc(50% - 0.8rem);
    width: 1.6rem;
    height: 1rem;
    background: var(--spotlight);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
}

svg.minded {
  position: absolute;
  inset: -0.4rem -0.3rem auto auto;
  width: 2rem;
  height: 2rem;
  padding: 0.25rem;
  border-radius: 50%;
  background: var(--sun);
}

.who {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  justify-content: center;
  height: 2.9rem;
  font-size: var(--text-l);
  line-height: 1.1;
}

.holdings {
  display: grid;
  grid-template-columns: 1fr 1fr;
  font-size: var(--text-s);
  white-space: nowrap;
}

.holding {
  display: grid;
  gap: 0.2rem;
  justify-items: center;
}

.cards {
  --card-width: 1.85rem;
  display: grid;
  height: 2.45rem;
}

.fan > * {
  grid-area: 1 / 1;
  rotate: calc(var(--turn) * 9deg);
  transform-origin: 50% 110%;
}

.found {
  grid-auto-flow: column;
  gap: 0.1rem;
  animation: pop var(--steady) var(--ease);

  &:empty {
    width: 3.6rem;
    border: 0.1rem dashed var(--line-strong);
    border-radius: var(--radius-s);
    opacity: 0.6;
  }
}

.several > * {
  box-shadow:
    0.08rem 0.08rem 0 var(--line-strong),
    0.16rem 0.16rem 0 white,
    0.22rem 0.22rem 0 var(--line-strong);
}

/* A browser that is short under its toolbars has room for the counts alone. */
@media screen and (max-height: 42em) {
  .cards {
    display: none;
  }
}
</style>
