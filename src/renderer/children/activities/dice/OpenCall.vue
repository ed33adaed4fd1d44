<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { computed } from 'vue'
import { freePlaces, targetIn, type DicePosition } from '../../../../core/games/dice/game'
import { isChild } from '../../../../core/games/players'
import { t } from '../../../locales'
import { listText } from '../../../locales/format'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import { useHasCallKeys } from './call-keys'
import { useDice } from './store'
import StuckButtons from './StuckButtons.vue'
import { equationText, hintsText } from './wording'

const { game } = defineProps<{ game: DicePosition }>()

const dice = useDice()
const hasKeys = useHasCallKeys()
const isSenior = computed(() => game.options.mode === 'senior')

const heading = computed(() => {
  const values = { target: targetIn(game), name: dice.characterAt(game.turn).name }
  if (game.options.inTurn) return isSenior.value ? t('dice.open.inTurnSenior', values) : t('dice.open.inTurn', values)
  if (!hasKeys) return t('dice.open.byName', values)
  return isSenior.value ? t('dice.open.senior', values) : t('dice.open.junior', values)
})

const diceLeft = computed(() => listText(freePlaces(game).map((place) => String(game.roll.scoring[place]))))

const latestFind = computed(() => {
  const find = game.finds.at(-1)
  const values = find && { name: dice.characterAt(find.seat).name, equation: equationText(find.sum) }
  return values && (isSenior.value ? t('dice.open.toBeat', values) : t('dice.open.found', values))
})
</script>

<template>
  <div class="stage">
    <h2 v-focus tabindex="-1">
      <span class="one-line">{{ heading }}</span>
    </h2>
    <p class="for-screen-readers">{{ $t('dice.open.diceLeft', { dice: diceLeft }) }}</p>
    <p v-if="dice.notice" class="dice-hint notice-line one-line" role="alert">{{ dice.notice }}</p>
    <p v-else-if="latestFind" class="found">
      <Sparkles aria-hidden="true" /><span class="one-line">{{ latestFind }}</span>
    </p>
    <p v-if="game.hintSteps > 0" class="dice-hint">{{ hintsText(game) }}</p>
    <div class="row">
      <AppButton
        v-if="game.options.inTurn && isChild(game.players[game.turn])"
        large
        data-needs-pause
        @click="dice.move({ type: 'pass' })"
        >{{ $t('dice.open.pass') }}</AppButton
      >
      <StuckButtons :game />
    </div>
  </div>
</template>

<style scoped>
.found {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  max-width: 100%;
  color: var(--leaf);
  font-size: var(--text-l);
  font-weight: bold;
  animation: pop var(--steady) var(--ease);
}

.notice-line {
  max-width: 100%;
  font-weight: bold;
  animation: nudge var(--steady);
}

.dice-hint {
  padding: 0 var(--space-3);
  border-radius: var(--radius-pill);
  background: var(--sun-pale);
  font-size: var(--text-l);
}
</style>
