<script setup lang="ts">
import { ArrowRight, Lightbulb } from '@lucide/vue'
import { computed } from 'vue'
import { freePlaces, isCooperative, isLastRound, type DicePosition } from '../../../../core/games/dice/game'
import { waysLeft, wayWithMoreDice } from '../../../../core/games/dice/referee'
import { t } from '../../../locales'
import AppButton from '../../../ui/AppButton.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { vFocus } from '../../../ui/focus'
import { useDice } from './store'
import { equationText } from './wording'

const { game, givenUp } = defineProps<{ game: DicePosition; givenUp: boolean }>()
defineSlots<{ default?(props: { label: string }): unknown }>()

const dice = useDice()
const { mode } = game.options

const heading = computed(() => {
  if (givenUp) return isCooperative(mode) ? t('dice.round.stopped') : t('dice.round.givenUp')
  if (mode === 'race') return freePlaces(game).length > 0 ? t('dice.round.noWayLeft') : t('dice.round.allDiceUsed')
  return { senior: t('dice.round.closest'), together: t('dice.round.allFound'), practice: t('dice.round.rowsDone') }[
    mode
  ]
})

const onward = computed(() => (isLastRound(game) ? t('dice.round.finish') : t('dice.round.next')))

/** The claims that scored. The boards on the river already show those of the other ways to play. */
const scoring = computed(() => (isCooperative(mode) ? [] : mode === 'senior' ? game.finds.slice(-1) : game.finds))

const tips = computed(() => {
  const left = givenUp ? waysLeft(game) : []
  const oneOfEachSize = left.filter((way, index) => way.dice.length !== left[index - 1]?.dice.length)
  const unfound = (isCooperative(mode) ? oneOfEachSize : left.slice(0, 1)).map(({ sum }) => sum)
  const longer = mode === 'race' ? wayWithMoreDice(game) : null
  const count = longer?.dice.length ?? 0
  const longerTip =
    longer && !unfound.includes(longer.sum)
      ? [t('dice.round.moreDice', { n: count, equation: equationText(longer.sum) }, count)]
      : []
  return [...unfound.map(equationText), ...longerTip]
})
</script>

<template>
  <div class="stage">
    <h2>{{ heading }}</h2>
    <ul>
      <li v-for="({ seat, sum, places }, index) in scoring" :key="index" class="scored">
        <AvatarIcon :avatar="dice.characterAt(seat).avatar" size="1.7rem" />
        <span class="for-screen-readers">{{ dice.characterAt(seat).name }}</span>
        {{ equationText(sum) }}
        <span class="gain">{{ $t('dice.round.gain', { n: mode === 'race' ? places.length : 1 }) }}</span>
      </li>
      <li v-for="tip in tips" :key="tip"><Lightbulb aria-hidden="true" />{{ tip }}</li>
    </ul>
    <slot :label="onward"
      ><AppButton v-focus large tone="sunny" @click="dice.move({ type: 'carry-on' })">
        {{ onward }}<ArrowRight aria-hidden="true" /> </AppButton
    ></slot>
  </div>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-2);
  justify-content: center;
}

li {
  position: relative;
  display: flex;
  gap: var(--space-2);
  align-items: center;
  height: 2.1rem;
  padding: 0 var(--space-3);
  border-radius: var(--radius-pill);
  background: var(--sun-pale);
  font-size: var(--text-l);
}

.scored {
  background: var(--leaf-pale);
  font-weight: bold;
}

.gain {
  padding: 0 var(--space-2);
  border-radius: var(--radius-pill);
  background: var(--leaf);
  color: white;
  font-size: var(--text-m);
}
</style>
