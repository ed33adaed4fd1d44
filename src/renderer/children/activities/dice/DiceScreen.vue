<script setup lang="ts">
import { computed } from 'vue'
import { diceFinishers } from '../../../../core/games/dice/finish'
import { t } from '../../../locales'
import GameFinish from '../../play/GameFinish.vue'
import { useOpenGame } from '../../play/open-game'
import RiverScene from '../../../ui/RiverScene.vue'
import DiceTable from './DiceTable.vue'
import { useDice } from './store'

const { gameId } = defineProps<{ gameId: string }>()

const TABLE_SCENE = { farBank: '3rem', nearBank: 'calc(100vh - 3rem - max(13.4rem, 31vh))', openWater: true }

const dice = useDice()
useOpenGame(gameId, dice.open)

const news = computed(() => {
  const all = dice.ways.length
  return dice.game?.options.mode === 'together' && all > 0
    ? t('dice.board.ways', { found: dice.game.finds.length, all }, all)
    : ''
})
</script>

<template>
  <RiverScene v-bind="dice.isAtFinish ? {} : TABLE_SCENE">
    <template v-if="dice.saved && dice.game">
      <GameFinish
        v-if="dice.isAtFinish"
        :saved="dice.saved"
        :finishers="diceFinishers(dice.game)"
        :score-text="(score) => $t(`dice.scores.${dice.game?.options.mode}`, score)"
        :news
      />
      <DiceTable v-else :game="dice.game" />
    </template>
  </RiverScene>
</template>
