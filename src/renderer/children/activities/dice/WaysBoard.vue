<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { DicePosition } from '../../../../core/games/dice/game'
import { isSameWay } from '../../../../core/games/dice/way'
import { sumText } from '../../../locales/format'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { useDice } from './store'

/** Every way found so far, since the children must see what is taken. They shrink to fit, and at the last they scroll. */
const { game } = defineProps<{ game: DicePosition }>()

const MOST_IN_LARGE_TYPE = 12

const dice = useDice()
const list = useTemplateRef('list')

/** The way that was just claimed again, or else the latest. */
const marked = computed(() => {
  const { stage, finds } = game
  const isRepeat = stage.name === 'setback' && stage.setback === 'repeat'
  return isRepeat ? finds.findIndex(({ sum }) => isSameWay(sum, stage.sum)) : finds.length - 1
})

watch([list, marked], () => list.value?.children[marked.value]?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })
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
    <ul
      v-if="game.finds.length > 0"
      ref="list"
      :class="{ many: game.finds.length > MOST_IN_LARGE_TYPE }"
      :aria-label="$t('dice.board.found')"
      tabindex="0"
    >
      <li v-for="({ seat, sum }, index) in game.finds" :key="sum" :aria-current="index === marked">
        <AvatarIcon :avatar="dice.characterAt(seat).avatar" size="1.4em" />{{ sumText(sum) }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
.board {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  align-items: center;
  justify-content: center;
  width: min(100% - 7rem, 72rem);
  height: calc(100% + 2.4rem);
  margin-top: -2.4rem;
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
  padding: var(--space-2);
  overflow-y: auto;
  font-size: var(--text-l);
}

li {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  font-weight: bold;
  white-space: nowrap;
  animation: pop var(--steady) var(--ease);

  &[aria-current='true'] {
    background: var(--sun);
    outline: 0.12rem solid var(--ink);
  }
}

.many {
  gap: var(--space-1);
  font-size: var(--text-m);

  li {
    padding: 0 var(--space-2);
  }
}
</style>
