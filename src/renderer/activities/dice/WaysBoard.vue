<script setup lang="ts">
import type { DiceGame } from '../../../core/dice/game'
import { sumText } from '../../locales/format'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { useDice } from './store'

defineProps<{ game: DiceGame }>()

const LATEST_SHOWN = 10

const dice = useDice()
</script>

<template>
  <div class="board">
    <h2>
      {{
        dice.ways.length > 0
          ? $t('dice.board.ways', { found: game.finds.length, all: dice.ways.length }, dice.ways.length)
          : $t('dice.board.waiting')
      }}
    </h2>
    <ul>
      <li v-for="{ seat, sum } in game.finds.slice(-LATEST_SHOWN)" :key="sum">
        <AvatarIcon :avatar="dice.characterAt(seat).avatar" size="1.5rem" />{{ sumText(sum) }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
.board {
  display: grid;
  gap: var(--space-3);
  justify-items: center;
  width: min(100% - 8rem, 60rem);
}

h2,
li {
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius-pill);
  background: var(--paper);
  box-shadow: var(--shadow-s);
}

h2 {
  padding-inline: var(--space-5);
  font-size: var(--text-xl);
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  justify-content: center;
}

li {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  font-weight: bold;
  animation: pop var(--steady) var(--ease);
}
</style>
