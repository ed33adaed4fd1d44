<script setup lang="ts">
import { computed } from 'vue'
import { diceSetOf, freePlaces, sidesOf, targetIn, type DicePosition } from '../../../../core/games/dice/game'
import PipDie from './PipDie.vue'
import { useDice } from './store'
import type { SumDraft } from './sum-draft'
import TargetDie from './TargetDie.vue'

const { game, draft } = defineProps<{ game: DicePosition; draft: SumDraft }>()

const dice = useDice()
const set = computed(() => diceSetOf(game.options))

const scoring = computed(() =>
  sidesOf(game).map((sides, place) => {
    const value = dice.isTumbling ? null : (game.roll.scoring[place] ?? null)
    return {
      sides,
      place,
      value,
      isAway:
        value !== null &&
        game.stage.name !== 'round-over' &&
        (!freePlaces(game).includes(place) || draft.pieces.value.includes(place)),
    }
  }),
)

function tap(place: number) {
  if (draft.isOpen.value) draft.add(place)
  else dice.explainDice()
}
</script>

<template>
  <div class="mat">
    <div :key="game.roll.target.join()" class="targets" :class="{ rolled: game.roll.target.length > 0 }">
      <template v-for="(_, place) in set.target" :key="place">
        <span v-if="place > 0">{{ $t('common.times') }}</span>
        <TargetDie class="target" :value="game.roll.target[place] ?? null" />
      </template>
      <template v-if="game.roll.target.length > 1">
        <span>{{ $t('common.equals') }}</span>
        <strong :aria-label="$t('dice.targetIs', { target: targetIn(game) })">{{ targetIn(game) }}</strong>
      </template>
    </div>
    <div class="scoring" :class="{ tumbling: dice.isTumbling }" role="group" :aria-label="$t('dice.diceGroup')">
      <button
        v-for="{ sides, place, value, isAway } in scoring"
        :key="place"
        type="button"
        :class="{ away: isAway, blank: value === null, ready: draft.accepts(place) }"
        :style="{ '--place': place, '--tilt': Math.sin(place * 2.4 + 1) }"
        :aria-disabled="!draft.isOpen.value || isAway"
        :tabindex="!draft.isOpen.value || isAway ? -1 : undefined"
        @click="dice.inOrder(() => tap(place))"
      >
        <PipDie :value :sides />
      </button>
    </div>
  </div>
</template>

<style scoped>
.mat {
  --die-size: 5rem;
  display: flex;
  gap: var(--space-5);
  align-items: center;
  padding: var(--space-1) var(--space-5) var(--space-1) var(--space-3);
  border: 0.25rem solid #c9a96a;
  border-radius: 2.2rem;
  background: var(--sand);
  box-shadow: var(--shadow-s);
}

@media (max-height: 660px) {
  .mat {
    --die-size: 4.2rem;
  }
}

.targets,
.scoring {
  display: flex;
  gap: var(--space-3);
  align-items: center;
}

.targets {
  padding-inline-end: var(--space-5);
  border-inline-end: 0.18rem dashed #c9a96a;
  font-size: var(--text-2xl);

  strong {
    font-size: 3.2rem;
  }
}

.rolled .target {
  animation: roll-in 600ms var(--ease);
}

button {
  border-radius: var(--radius-m);
  rotate: calc(var(--tilt) * 5deg);
  transition:
    opacity var(--quick),
    translate var(--quick);

  &[aria-disabled='true'] {
    cursor: default;
  }

  &.ready:hover {
    translate: 0 -0.25rem;
  }
}

.ready {
  filter: drop-shadow(0 0 0.35rem white);
}

.away {
  opacity: 0.16;
}

.blank {
  opacity: 0.55;
}

.tumbling button {
  opacity: 1;
  animation: tumble 900ms ease-out;
}

@keyframes roll-in {
  from {
    translate: -5rem -2rem;
    rotate: -430deg;
  }
}

@keyframes tumble {
  from {
    translate: calc(9rem - var(--place) * 2rem) -5rem;
    rotate: calc(540deg + var(--place) * 70deg);
  }

  45% {
    translate: 1.5rem 0;
  }

  65% {
    translate: 0.6rem -0.9rem;
  }
}
</style>
