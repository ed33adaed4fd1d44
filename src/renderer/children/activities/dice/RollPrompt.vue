<script setup lang="ts">
import { Dices, Keyboard } from '@lucide/vue'
import { computed, ref } from 'vue'
import { targetIn } from '../../../../core/games/dice/game'
import type { Roll } from '../../../../core/games/dice/roll'
import type { DiceView } from '../../../../core/games/dice/view'
import { t } from '../../../locales'
import { useRoom } from '../../play/in-room'
import AppButton from '../../../ui/AppButton.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { vFocus } from '../../../ui/focus'
import { CALL_KEYS } from './call-keys'
import { onDiceKey } from './dice-keys'
import RealDice from './RealDice.vue'
import { useDice } from './store'

const { game } = defineProps<{ game: DiceView }>()

const dice = useDice()
const room = useRoom()
const isTyping = ref(false)
const roller = computed(() => dice.characterAt(game.roller))
const isOwnRoll = computed(() => dice.seats.includes(game.roller))

const heading = computed(() => {
  const { name } = roller.value
  if (dice.notice) return dice.notice
  if (game.stage.name === 'dead-roll') return t('dice.roll.dead', { name, target: targetIn(game) })
  if (!isOwnRoll.value) return game.own ? t('dice.race.othersRoll', { name }) : t('dice.roll.computer', { name })
  return game.stage.name === 'roll-target' ? t('dice.roll.target', { name }) : t('dice.roll.dice', { name })
})

function setTyping(isOpen: boolean) {
  isTyping.value = dice.isInMenu = isOpen
}

function playReal(roll: Roll) {
  setTyping(false)
  return dice.move({ type: 'real-roll', roll })
}

onDiceKey(({ code }) => {
  if (isOwnRoll.value && !game.own && code === CALL_KEYS[game.roller]) void dice.move({ type: 'roll' })
})
</script>

<template>
  <div class="stage">
    <h2>
      <AvatarIcon :avatar="roller.avatar" size="3rem" /><span class="two-lines">{{ heading }}</span>
    </h2>
    <AppButton
      v-if="isOwnRoll"
      v-focus
      class="roll"
      large
      tone="sunny"
      :icon="Dices"
      @click="dice.move({ type: 'roll' })"
      >{{ $t('dice.roll.button') }}</AppButton
    >
    <AppButton v-if="!room" class="real" large :icon="Keyboard" @click="setTyping(true)">{{
      $t('dice.real.button')
    }}</AppButton>
    <RealDice v-if="isTyping" :options="game.options" :on-play="playReal" @close="setTyping(false)" />
  </div>
</template>

<style scoped>
.stage .roll {
  min-width: 14rem;
  min-height: 4.2rem;
  font-size: var(--text-xl);
}

.stage .real {
  position: absolute;
  inset: auto 0 var(--space-1) auto;
  font-size: var(--text-m);
}
</style>
