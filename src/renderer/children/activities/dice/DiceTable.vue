<script setup lang="ts">
import { computed, watch } from 'vue'
import { goalOf } from '../../../../core/games/dice/game'
import { isRolling } from '../../../../core/games/dice/moves'
import type { DiceView } from '../../../../core/games/dice/view'
import GameControls from '../../play/GameControls.vue'
import CallButtons from './CallButtons.vue'
import { passOnDiceKeys } from './dice-keys'
import DiceHowToPlay from './DiceHowToPlay.vue'
import DiceMat from './DiceMat.vue'
import OpenCall from './OpenCall.vue'
import PracticeRows from './PracticeRows.vue'
import RaceNews from './RaceNews.vue'
import RacePrompt from './RacePrompt.vue'
import RacerList from './RacerList.vue'
import RiverTrack from './RiverTrack.vue'
import RollPrompt from './RollPrompt.vue'
import RoundSummary from './RoundSummary.vue'
import SetbackSteps from './SetbackSteps.vue'
import { useDice } from './store'
import { useSumDraft } from './sum-draft'
import SumBuilder from './SumBuilder.vue'
import WaysBoard from './WaysBoard.vue'

const { game } = defineProps<{ game: DiceView }>()

const dice = useDice()
const draft = useSumDraft(() => game)
passOnDiceKeys()
const goal = computed(() => goalOf(game.options))

/** Across screens: it is this screen's roll, or another has finished with the dice or the summary and this one has not. */
const isAwaited = computed(() => {
  if (!game.own) return false
  return isRolling(game) ? dice.seats.includes(game.roller) : !game.own.isDone && game.own.doneCount > 0
})

/** The bar that shows the caller's time starts again with the referee's timer. */
const callMs = computed(() => (dice.isPaused ? null : game.callMs))
watch(draft.tapCount, () => callMs.value && draft.isOpen.value && dice.noteTap())
</script>

<template>
  <div class="dice-table" :data-stage="dice.isTumbling ? 'tumbling' : game.stage.name" :data-move="game.moveNumber">
    <h1 class="for-screen-readers">{{ $t('dice.name') }}</h1>
    <div class="river">
      <RiverTrack v-if="goal" :game :goal />
      <PracticeRows v-else-if="game.options.mode === 'practice'" :game />
      <WaysBoard v-else :game />
      <RaceNews v-if="game.own" :game :draft />
    </div>

    <div class="near-bank">
      <DiceMat :game :draft />
      <section class="panel prompt" data-aloud aria-live="polite">
        <h2 v-if="dice.isTumbling">{{ dice.notice || $t('dice.roll.rolling') }}</h2>
        <RacePrompt v-else-if="game.own" :game :own="game.own" :draft />
        <OpenCall v-else-if="game.stage.name === 'open'" :game />
        <SumBuilder v-else-if="game.stage.name === 'building'" :game :caller="game.stage.caller" :draft :call-ms />
        <SetbackSteps v-else-if="game.stage.name === 'setback'" :game :stage="game.stage" />
        <RoundSummary v-else-if="game.stage.name === 'round-over'" :game :given-up="game.stage.givenUp" />
        <RollPrompt v-else :game />
      </section>
      <RacerList v-if="game.own" :game :own="game.own" />
      <CallButtons v-else-if="game.players.length > 1" :game :waited-ms="game.waitedMs" />
    </div>

    <GameControls
      :save-failure="dice.saveFailure"
      can-end
      :is-awaited
      :is-between-goes="game.stage.name === 'roll-target'"
      @menu="dice.isInMenu = $event"
      @save-again="dice.saveAgain"
      @end-early="dice.move({ type: 'end-early' })"
    >
      <template #help="{ close }"
        ><DiceHowToPlay :mode="game.options.mode" :is-across-screens="!!game.own" @close="close"
      /></template>
    </GameControls>
  </div>
</template>

<style scoped>
.dice-table {
  display: grid;
  flex: 1;
  grid: minmax(0, 1fr) var(--near-bank) / minmax(0, 1fr);
  min-height: 0;
}

.river {
  display: grid;
  grid: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  padding: var(--far-bank) var(--space-3) var(--space-3);
}

.near-bank {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  align-items: center;
  justify-content: space-evenly;
  padding: 0 var(--space-3) var(--space-3);
}

.prompt {
  display: grid;
  flex: none;
  grid: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  width: min(100%, 60rem);
  height: calc(var(--text-l) * 4 + 7.2rem);
  padding: var(--space-3) var(--space-4);
  text-align: center;
}

/* Upright, words take more lines, and there is room for them. */
@media (orientation: portrait) {
  .prompt {
    height: calc(var(--text-l) * 6 + 7.2rem);
  }
}

.prompt :deep(h2) {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  justify-content: center;
  max-width: 100%;
  font-size: var(--text-xl);
}

/* Each stage lays its heading, its matter and its buttons out in the same three rows. */
.prompt > :deep(.stage) {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-around;
  width: 100%;
  height: 100%;
}
</style>
