<script setup lang="ts">
import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6, Pentagon, Square } from '@lucide/vue'
import { JUNIOR_DICE } from '../../../core/games/dice/roll'

/** The target and the five dice in outline. With no roll, they are empty for a child to fill in. */
defineProps<{ roll?: { target: number; dice: number[] } }>()

const FACES = [Square, Dice1, Dice2, Dice3, Dice4, Dice5, Dice6]
</script>

<template>
  <div class="roll">
    <span class="target">
      <Pentagon :stroke-width="0.9" aria-hidden="true" />
      <b>{{ roll?.target }}</b>
    </span>
    <component
      :is="FACES[roll?.dice[place] ?? 0]"
      v-for="(_, place) in JUNIOR_DICE.scoring"
      :key="place"
      class="die"
      :stroke-width="0.8"
      role="img"
      :aria-hidden="false"
      :aria-label="roll ? $t('dice.die', { value: roll.dice[place] }) : $t('dice.notRolled')"
    />
  </div>
</template>

<style scoped>
.roll {
  display: flex;
  align-items: center;
  font-size: var(--die-size, 10mm);
}

.target {
  display: grid;
  place-items: center;
  color: var(--berry);

  & > * {
    grid-area: 1 / 1;
  }

  svg {
    font-size: 1.4em;
  }
}

b {
  margin-top: 0.1em;
  color: var(--ink);
  font-size: 0.75em;
}

.die :deep(path) {
  stroke-width: 3.2;
}
</style>
