<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isCooperative, type DicePosition } from '../../../../core/games/dice/game'
import { hasAnotherHint } from '../../../../core/games/dice/referee'
import { t } from '../../../locales'
import AppButton from '../../../ui/AppButton.vue'
import AppDialog from '../../../ui/AppDialog.vue'
import { useDice } from './store'

/** The two ways out for players who see nothing: a hint, or agreeing to give the round up. */
const { game } = defineProps<{ game: DicePosition }>()

const dice = useDice()
const isAsking = ref(false)

const giveUpLabel = computed(() => {
  if (isCooperative(game.options.mode)) return t('dice.open.stop')
  return game.options.mode === 'senior' && game.finds.length > 0 ? t('dice.open.giveUpSenior') : t('dice.open.giveUp')
})

function setAsking(isOpen: boolean) {
  isAsking.value = dice.isInMenu = isOpen
}

function giveUp() {
  setAsking(false)
  return dice.move({ type: 'give-up' })
}
</script>

<template>
  <AppButton
    large
    data-needs-pause
    :icon="Lightbulb"
    :disabled="!hasAnotherHint(game)"
    @click="dice.move({ type: 'hint' })"
    >{{ $t('dice.open.hint') }}</AppButton
  >
  <AppButton large data-needs-pause @click="setAsking(true)">{{ giveUpLabel }}</AppButton>
  <AppDialog
    v-if="isAsking"
    :title="$t('dice.open.giveUpQuestion', game.players.length)"
    width="34rem"
    large
    @close="setAsking(false)"
  >
    <p>{{ $t('dice.open.giveUpText') }}</p>
    <AppButton large @click="setAsking(false)">{{ $t('dice.open.keepLooking') }}</AppButton>
    <AppButton large data-needs-pause tone="primary" @click="giveUp">{{
      $t('dice.open.giveUpYes', game.players.length)
    }}</AppButton>
  </AppDialog>
</template>
