<script setup lang="ts">
import { computed } from 'vue'
import { keptBy, sidesOf } from '../../../../core/games/dice/game'
import type { DiceView, RacerView } from '../../../../core/games/dice/view'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import FittedName from '../../../ui/FittedName.vue'
import PipDie from './PipDie.vue'
import { useDice } from './store'

/** Who is in the race, with the dice that they have kept. */
const { game, own } = defineProps<{ game: DiceView; own: RacerView }>()

const dice = useDice()

const racers = computed(() =>
  game.players.map((_, seat) => ({ ...dice.characterAt(seat), seat, kept: keptBy(game, seat) })),
)
</script>

<template>
  <ul :aria-label="$t('dice.race.racers')">
    <li
      v-for="{ seat, name, avatar, kept } in racers"
      :key="seat"
      :class="{ own: seat === own.seat, team: game.players[seat]?.kind === 'team', away: own.away.includes(seat) }"
      :aria-current="seat === own.seat"
    >
      <AvatarIcon :avatar size="1.9rem" />
      <span class="words">
        <b v-if="kept.length > 0 || own.away.includes(seat)" class="one-line">{{ name }}</b>
        <FittedName v-else :name />
        <span v-if="kept.length > 0" class="kept">
          <PipDie
            v-for="place in kept"
            :key="place"
            :value="game.roll.scoring[place] ?? null"
            :sides="sidesOf(game)[place]"
          />
        </span>
        <span v-else-if="own.away.includes(seat)" class="one-line">{{ $t('dice.race.away') }}</span>
      </span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  gap: var(--space-2);
  justify-content: center;
  width: 100%;
  /* Larger text would only break the names. */
  --text-m: 1rem;
}

li {
  display: flex;
  flex: 0 1 13rem;
  gap: var(--space-1);
  align-items: center;
  min-width: 0;
  height: 3.2rem;
  padding: 0 var(--space-2);
  border: 0.18rem solid transparent;
  border-radius: var(--radius-l);
  background: var(--paper);
  box-shadow: var(--shadow-s);
  font-size: 1.05rem;
  line-height: 1.1;
}

.team {
  flex-basis: 19rem;
}

.own {
  border-color: var(--teal);
  background: var(--teal-pale);
}

.away {
  background: var(--desk);
  box-shadow: none;
  color: var(--ink-soft);
}

.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.1rem;
}

.kept {
  --die-size: 1.25rem;
  display: flex;
  gap: 0.1rem;
}

.kept > .die {
  flex: 0 1 auto;
  min-width: 0;
  animation: pop var(--steady) var(--ease);
}
</style>
