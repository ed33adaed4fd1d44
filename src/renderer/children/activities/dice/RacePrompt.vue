<script setup lang="ts">
import { ArrowRight, Check, Hourglass, Lightbulb } from '@lucide/vue'
import { computed } from 'vue'
import { targetIn } from '../../../../core/games/dice/game'
import { hasAnotherHint } from '../../../../core/games/dice/referee'
import type { DiceView, RacerView } from '../../../../core/games/dice/view'
import { digitOf } from '../../../../core/keys'
import { t } from '../../../locales'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import { onDiceKey } from './dice-keys'
import RollPrompt from './RollPrompt.vue'
import RoundSummary from './RoundSummary.vue'
import SetbackSteps from './SetbackSteps.vue'
import { useDice } from './store'
import type { SumDraft } from './sum-draft'
import SumBuilder from './SumBuilder.vue'
import { hintsText } from './wording'

/** What one screen has to do in a race across screens. */
const { game, own, draft } = defineProps<{ game: DiceView; own: RacerView; draft: SumDraft }>()

const dice = useDice()
const counts = computed(() => ({ done: own.doneCount, all: own.hereCount }))

function hint() {
  if (!draft.isOpen.value) return
  if (!hasAnotherHint(game)) draft.say(`${hintsText(game)} ${t('dice.race.noMoreHints')}`)
  else if (own.isHintDue) void dice.move({ type: 'race-hint', seat: own.seat })
  else draft.say(game.hintSteps > 0 ? `${hintsText(game)} ${t('dice.race.tryHintFirst')}` : t('dice.race.lookFirst'))
}

async function giveUp() {
  if (draft.isOpen.value && !own.isDone) await dice.move({ type: 'race-give-up', seat: own.seat })
  if (draft.isOpen.value && own.isDone && own.doneCount < own.hereCount) draft.say(t('dice.race.othersLooking'))
}

function tryAgain() {
  if (own.isHeldUp) dice.explainDice()
  else void dice.move({ type: 'try-again', seat: own.seat })
}

function ready() {
  if (!own.isDone) void dice.move({ type: 'ready', seat: own.seat })
}

onDiceKey((event) => {
  if (!draft.isOpen.value && digitOf(event) !== null) dice.explainDice()
})
</script>

<template>
  <SetbackSteps
    v-if="own.wrongSum !== null"
    :game
    :stage="{ name: 'setback', seat: own.seat, sum: own.wrongSum, setback: 'wrong' }"
  >
    <AppButton
      v-focus
      large
      tone="primary"
      :icon="own.isHeldUp ? Hourglass : undefined"
      :aria-disabled="own.isHeldUp"
      @click="tryAgain"
      >{{ game.stage.name === 'open' ? $t('dice.setback.again') : $t('game.carryOn') }}</AppButton
    >
  </SetbackSteps>

  <SumBuilder
    v-else-if="game.stage.name === 'open'"
    :game
    :caller="own.seat"
    :draft
    :call-ms="null"
    :title="$t('dice.race.make', { target: targetIn(game) })"
  >
    <AppButton
      large
      data-needs-pause
      :icon="Lightbulb"
      :aria-disabled="!own.isHintDue || !hasAnotherHint(game)"
      @click="dice.inOrder(hint)"
      >{{ $t('dice.open.hint') }}</AppButton
    >
    <AppButton
      large
      data-needs-pause
      :icon="own.isDone ? Check : undefined"
      class="give-up"
      :aria-pressed="own.isDone"
      @click="dice.inOrder(giveUp)"
    >
      {{ $t('dice.open.giveUp') }}
      <span v-if="own.doneCount > 0" class="count">{{ $t('dice.race.count', counts) }}</span>
    </AppButton>
  </SumBuilder>

  <RoundSummary v-else-if="game.stage.name === 'round-over'" v-slot="{ label }" :game :given-up="game.stage.givenUp">
    <p v-if="own.isDone" v-focus class="waiting" tabindex="-1">
      <Hourglass aria-hidden="true" />{{ $t('dice.race.waiting', counts) }}
    </p>
    <AppButton v-else v-focus large tone="sunny" @click="ready">{{ label }}<ArrowRight aria-hidden="true" /></AppButton>
  </RoundSummary>

  <RollPrompt v-else :game />
</template>

<style scoped>
.give-up {
  position: relative;
  white-space: nowrap;
}

.count {
  position: absolute;
  inset: auto var(--space-3) -0.7rem auto;
  padding: 0.1rem var(--space-2);
  border-radius: var(--radius-pill);
  background: var(--teal-dark);
  color: white;
  font-size: 1rem;
}

.waiting {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  height: 3.3rem;
  font-size: var(--text-l);
}
</style>
