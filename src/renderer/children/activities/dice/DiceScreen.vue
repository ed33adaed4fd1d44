<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../locales'
import GameFinish from '../../play/GameFinish.vue'
import { useRoom } from '../../play/in-room'
import { useOpenGame } from '../../play/open-game'
import RiverScene from '../../../ui/RiverScene.vue'
import DiceTable from './DiceTable.vue'
import { useDice } from './store'

const { gameId } = defineProps<{ gameId: string }>()

const TABLE_SCENE = { farBank: '3rem', nearBank: 'calc(100vh - 3rem - max(13.4rem, 31vh))', openWater: true }

const dice = useDice()
const room = useRoom()

/** Everyone looks at once, until one of them has called. */
function seatsInTurn() {
  const stage = dice.view?.stage
  if (stage?.name === 'building') return [stage.caller]
  return stage?.name === 'setback' ? [stage.seat] : dice.seats
}
useOpenGame(gameId, dice, () => dice.seats, seatsInTurn)

/** A browser can be lower than the app's window, and then the river gives way to the dice and the players. */
const scene = computed(() =>
  room ? { ...TABLE_SCENE, nearBank: `max(${dice.view?.own ? 25.5 : 27}rem, 58vh)` } : TABLE_SCENE,
)

const news = computed(() => {
  const all = dice.ways.length
  return dice.view?.options.mode === 'together' && all > 0
    ? t('dice.board.ways', { found: dice.view.finds.length, all }, all)
    : ''
})
</script>

<template>
  <RiverScene v-bind="dice.isAtFinish ? {} : scene">
    <template v-if="dice.details && dice.view">
      <GameFinish
        v-if="dice.finishers"
        :details="dice.details"
        :finishers="dice.finishers"
        :score-text="(score) => $t(`dice.scores.${dice.view?.options.mode}`, score)"
        :news
      />
      <DiceTable v-else :game="dice.view" />
    </template>
  </RiverScene>
</template>
