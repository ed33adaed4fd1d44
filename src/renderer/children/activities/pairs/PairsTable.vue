<script setup lang="ts">
import { FastForward, PartyPopper } from '@lucide/vue'
import { computed } from 'vue'
import type { PairsView, PlayerView } from '../../../../core/games/pairs/view'
import { t } from '../../../locales'
import GameControls from '../../play/GameControls.vue'
import AppButton from '../../../ui/AppButton.vue'
import { onGameKey } from '../../../ui/events'
import { vFocus } from '../../../ui/focus'
import AskPanel from './AskPanel.vue'
import CardPile from './CardPile.vue'
import HandCurtain from './HandCurtain.vue'
import LatestPlay from './LatestPlay.vue'
import LayPanel from './LayPanel.vue'
import PairsHowToPlay from './PairsHowToPlay.vue'
import { usePickedCards } from './picked-cards'
import PlayerHand from './PlayerHand.vue'
import PlayerSeat from './PlayerSeat.vue'
import ReviewPanel from './ReviewPanel.vue'
import { usePairs } from './store'

const { table, own } = defineProps<{ table: PairsView; own: PlayerView | null }>()

const pairs = usePairs()
const { hand, picked, toggle } = usePickedCards()

const isComputerTurn = computed(
  () =>
    table.stage === 'turn' &&
    table.actor !== null &&
    (pairs.details?.players[table.actor]?.kind === 'computer' || table.away.includes(table.actor)),
)
const mayPick = computed(() => own?.stage === 'turn' && own.actor === own.seat)
const seatAtCurtain = computed(() => (table.stage === 'check' ? null : pairs.awaitedHere))

/** What a screen says while the game waits for another. It never says who is being corrected. */
const waitingNote = computed(() => {
  const { isAcrossScreens, stage, actor } = table
  if (!isAcrossScreens || actor === null || pairs.awaitedHere !== null || isComputerTurn.value) return ''
  return t(`pairs.waiting.${table.isOpening && stage === 'turn' ? 'opening' : stage}`, {
    name: pairs.characterAt(actor).name,
  })
})

onGameKey(({ key }) => {
  if (key === 'Escape') picked.value = []
})
</script>

<template>
  <div class="pairs-table" :data-stage="table.stage" :data-move="table.moveNumber">
    <h1 class="for-screen-readers">{{ $t('pairs.name') }}</h1>
    <p class="for-screen-readers" aria-live="polite">
      {{
        table.stage === 'turn' && table.actor !== null
          ? $t('pairs.whoseTurn', { name: pairs.characterAt(table.actor).name })
          : ''
      }}
    </p>
    <ol class="seats" :class="{ full: table.handSizes.length > 4 }" :aria-label="$t('players.atTheTable')">
      <PlayerSeat v-for="(_, seat) in table.handSizes" :key="seat" :seat :table />
    </ol>

    <div class="river">
      <CardPile :table />
      <div class="middle" data-aloud>
        <LayPanel v-if="picked[0] && picked[1]" :cards="[picked[0].card, picked[1].card]" @cancel="picked = []" />
        <AskPanel
          v-else-if="own && picked[0]"
          :key="picked[0].key"
          :card="picked[0].card"
          :own
          @put-back="picked = []"
        />
        <!-- A live region is heard only if it is there before its words are. -->
        <div class="told" aria-live="polite">
          <LatestPlay v-if="picked.length === 0" :key="pairs.playNumber" :table>
            <template v-if="own?.review" #instead>
              <ReviewPanel :key="own.review.seat" :review="own.review" />
            </template>
          </LatestPlay>
        </div>
      </div>
    </div>

    <div class="near-bank">
      <PlayerHand v-if="own" :key="own.seat" :own :hand :picked :may-pick :waiting-note @pick="toggle" />
      <HandCurtain v-else :seat="seatAtCurtain" :table :waiting-note />
      <div v-if="isComputerTurn || table.stage === 'over'" class="onward" :class="{ beside: own && hand.length > 0 }">
        <AppButton v-if="isComputerTurn && table.actor !== null" v-focus large :icon="FastForward" @click="pairs.hurry">
          {{
            $t(
              table.away.includes(table.actor)
                ? 'pairs.computerMinds'
                : table.computersWaitForPress
                  ? 'pairs.computerWaits'
                  : 'pairs.computerThinks',
              {
                name: pairs.characterAt(table.actor).name,
              },
            )
          }}
        </AppButton>
        <AppButton v-else v-focus large tone="sunny" :icon="PartyPopper" @click="pairs.isAtFinish = true">
          {{ $t('pairs.allFound') }}
        </AppButton>
      </div>
    </div>

    <GameControls
      :save-failure="pairs.saveFailure"
      :can-end="table.stage !== 'over'"
      :is-between-goes="table.stage === 'turn' && table.heard.at(-1)?.by !== table.actor"
      :is-awaited="pairs.awaitedHere !== null"
      @menu="pairs.isInMenu = $event"
      @save-again="pairs.saveAgain"
      @end-early="pairs.move({ type: 'end-early' })"
    >
      <template #help="{ close }"><PairsHowToPlay @close="close" /></template>
    </GameControls>
  </div>
</template>

<style scoped>
.pairs-table {
  display: grid;
  flex: 1;
  grid: var(--far-bank) minmax(0, 1fr) var(--near-bank) / minmax(0, 1fr);
  min-height: 0;
}

.seats {
  display: flex;
  gap: var(--space-2);
  justify-content: center;
  padding: var(--space-3) 4.6rem 0;

  /* A full table has no room for larger text, which would only break the names. */
  &.full {
    --text-s: 0.9rem;
    --text-l: 1.25rem;
  }
}

.river {
  display: grid;
  grid: minmax(0, 1fr) / 7.5rem minmax(0, 54rem) minmax(0, 1fr);
  gap: var(--space-2);
  align-items: center;
  width: min(100%, 72rem);
  margin-inline: auto;
  padding: var(--space-4) var(--space-2) var(--space-3) var(--space-3);
}

.middle {
  display: grid;
  grid: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  height: 100%;
}

.told {
  display: contents;
}

.near-bank {
  position: relative;
  /* A layer of its own, or the reeds would be drawn again as each animation starts and ends. */
  will-change: opacity;
}

.onward {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  pointer-events: none;

  & > * {
    pointer-events: auto;
  }
}

.beside {
  inset: -0.9rem 0 auto;
}

@media screen and (max-width: 62em) {
  .river {
    grid: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--space-4) var(--space-3);
    justify-items: center;
  }

  .middle {
    width: 100%;
  }

  .seats.full {
    --text-s: 0.7rem;
    --text-l: 1rem;
    gap: var(--space-1);
  }
}
</style>
