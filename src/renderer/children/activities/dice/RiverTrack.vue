<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed } from 'vue'
import { isGoalReached, isLastRound, type DicePosition } from '../../../../core/games/dice/game'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { useDice } from './store'

/** Stepping stones from 0, the start, to the goal. */
const { game, goal } = defineProps<{ game: DicePosition; goal: number }>()

const dice = useDice()

const placeOf = (stone: number) => ({
  left: `${(stone / goal) * 100}%`,
  top: `${58 + Math.sin((stone / goal) * Math.PI * (goal > 7 ? 4 : 2)) * 14}%`,
})

/** Someone is across, and the race goes on only so that the others have their first calls. */
const isPlayingOn = computed(() => isGoalReached(game) && !(game.stage.name === 'round-over' && isLastRound(game)))

/** Tokens on one stone stand in a huddle, up to three abreast. */
const tokens = computed(() => {
  const stones = game.scores.map((score) => Math.min(score, goal))
  return stones.map((stone, seat) => {
    const company = stones.filter((other) => other === stone).length
    const rank = stones.slice(0, seat).filter((other) => other === stone).length
    const abreast = company > 4 ? 3 : Math.min(company, 2)
    const style = {
      ...placeOf(stone),
      '--across': (rank % abreast) - (abreast - 1) / 2,
      '--back': Math.floor(rank / abreast),
    }
    return { seat, style, ...dice.characterAt(seat), score: game.scores[seat] ?? 0 }
  })
})
</script>

<template>
  <div class="track" :class="{ long: goal > 7 }">
    <div
      v-for="(_, stone) in goal + 1"
      :key="stone"
      class="stone"
      :class="{ island: stone === 0 || stone === goal }"
      :style="placeOf(stone)"
      aria-hidden="true"
    >
      <Flag v-if="stone === goal" class="flag" />
      {{ stone === 0 ? $t('dice.start') : stone === goal ? $t('dice.finish') : stone }}
    </div>
    <div
      v-for="{ seat, style, avatar, name, score } in tokens"
      :key="seat"
      class="token"
      :style
      role="img"
      :aria-label="$t('dice.position', { name, score: $t(`dice.scores.${game.options.mode}`, score) })"
    >
      <AvatarIcon :avatar size="2.1rem" />
      <b v-if="score > goal" class="beyond">{{ score }}</b>
    </div>
    <p v-if="isPlayingOn" class="playing-on" role="status">{{ $t('dice.playingOn') }}</p>
  </div>
</template>

<style scoped>
.track {
  --stone: 5.2rem;
  position: relative;
  width: min(100% - 8rem, 64rem);
  height: 100%;
}

.long {
  --stone: min(3.2rem, 5vw);
}

.stone {
  position: absolute;
  display: grid;
  place-items: flex-end center;
  width: var(--stone);
  height: calc(var(--stone) * 0.4 + 1.5rem);
  padding-bottom: 0.15rem;
  border-radius: 52% 48% 46% 54% / 58% 54% 46% 42%;
  background: radial-gradient(circle at 35% 25%, #f0eee6, #d3d0c4);
  box-shadow:
    0 0.35rem 0 #9aa19b,
    0 0.45rem 0 0.3rem rgb(255 255 255 / 0.35);
  font-weight: bold;
  translate: -50% -30%;

  &:nth-child(even) {
    border-radius: 45% 55% 56% 44% / 50% 60% 40% 50%;
  }
}

.stone.island {
  z-index: 1;
  width: calc(var(--stone) * 0.6 + 2.6rem);
  height: 4rem;
  background: var(--grass);
  box-shadow:
    0 0.4rem 0 var(--sand),
    0 0.5rem 0 0.3rem rgb(255 255 255 / 0.35);
}

svg.flag {
  position: absolute;
  inset: -1.3rem -0.4rem auto auto;
  color: #83361c;
  font-size: 2rem;
  fill: #ef9a62;
  stroke-width: 1.5;
}

.token {
  position: absolute;
  z-index: calc(3 - var(--back));
  display: grid;
  place-items: center;
  width: 2.8rem;
  height: 2.8rem;
  border-radius: 50%;
  background: var(--paper);
  box-shadow:
    0 0.2rem 0 var(--sun-dark),
    var(--shadow-s);
  translate: calc(-50% + var(--across) * 2.3rem) calc(-75% - var(--back) * 2.1rem);
  transition:
    left 1.1s ease-in-out,
    top 1.1s ease-in-out,
    translate 1.1s ease-in-out;
}

.beyond {
  position: absolute;
  inset: -0.5rem -0.4rem auto auto;
  padding: 0 0.35rem;
  border-radius: var(--radius-pill);
  background: var(--teal-dark);
  color: white;
  font-size: 0.9rem;
}

.playing-on {
  position: absolute;
  inset: -2.2rem auto auto 50%;
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--sun);
  box-shadow: var(--shadow-s);
  font-size: var(--text-l);
  font-weight: bold;
  white-space: nowrap;
  translate: -50%;
}
</style>
