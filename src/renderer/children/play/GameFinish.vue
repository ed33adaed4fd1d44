<script setup lang="ts">
import { Crown } from '@lucide/vue'
import { computed, onMounted } from 'vue'
import type { GameDetails } from '../../../api/games'
import type { Finisher } from '../../../core/games/finish'
import { itemAt } from '../../../core/lists'
import { t } from '../../locales'
import { listText } from '../../locales/format'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import FittedName from '../../ui/FittedName.vue'
import { vFocus } from '../../ui/focus'
import { playSound } from '../../ui/sounds'
import AfterGame from './AfterGame.vue'
import AfterRoomGame from './AfterRoomGame.vue'
import { charactersOf } from './characters'
import { useRoom } from './in-room'

/** The end of any game. Players stand in their seats' order, never ranked, and each is cheered for something. */
const {
  details,
  finishers,
  news = '',
} = defineProps<{
  details: GameDetails
  finishers: Finisher[]
  scoreText: (score: number) => string
  /** Shown where nobody wins. */
  news?: string
}>()
defineSlots<{ default?(props: { seat: number }): unknown }>()

const room = useRoom()

const wordsOf = (cheer: string) => (cheer === 'joinedIn' ? 'game.joinedIn' : `${details.activity}.cheers.${cheer}`)

const honours = computed(() =>
  charactersOf(details.players, details.students, details.childrenAt).map((character, seat) => ({
    ...character,
    ...itemAt(finishers, seat),
  })),
)

const winnersLine = computed(() => {
  const names = honours.value.filter(({ isWinner }) => isWinner).map(({ name }) => name)
  return names.length > 0 ? t('game.winners', { names: listText(names) }, names.length) : news
})

onMounted(() => playSound('finish'))
</script>

<template>
  <div class="finish">
    <div class="confetti" aria-hidden="true">
      <i
        v-for="piece in 44"
        :key="piece"
        :style="{
          '--piece': piece,
          '--slowness': piece % 5,
          '--lateness': (piece * 7) % 11,
          left: `${(piece * 37) % 100}%`,
        }"
      />
    </div>
    <header v-focus tabindex="-1">
      <h1 data-aloud>{{ $t('game.wellPlayed') }}</h1>
      <p class="two-lines" data-aloud>{{ winnersLine }}</p>
    </header>
    <ul>
      <li
        v-for="(honour, seat) in honours"
        :key="seat"
        class="panel"
        :class="{ winner: honour.isWinner }"
        :style="{ '--seat': seat }"
      >
        <Crown
          v-if="honour.isWinner"
          class="crown"
          role="img"
          :aria-hidden="undefined"
          :aria-label="$t('game.winner')"
        />
        <AvatarIcon class="cheering" :avatar="honour.avatar" size="4.8rem" />
        <h2><FittedName :name="honour.name" /></h2>
        <p class="score">{{ scoreText(honour.score) }}</p>
        <div class="trophies"><slot :seat /></div>
        <p class="cheer">
          <strong>{{ $t(`${wordsOf(honour.cheer)}.title`) }}</strong>
          {{ $t(`${wordsOf(honour.cheer)}.reason`, honour.cheerCount) }}
        </p>
      </li>
    </ul>
    <AfterRoomGame v-if="room" :details />
    <AfterGame v-else :details />
  </div>
</template>

<style scoped>
.finish {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5);
  place-content: center;
  justify-items: center;
  padding: var(--space-3);
  text-align: center;
}

header {
  max-width: 100%;
  padding: var(--space-2) 3rem var(--space-3);
  border-radius: var(--radius-pill);
  background: var(--paper);
  box-shadow: var(--shadow-m);
}

h1 {
  color: var(--teal-dark);
  font-size: 2.6rem;
  line-height: 1.2;
}

header p {
  font-size: var(--text-xl);
}

ul {
  display: flex;
  gap: var(--space-3);
  justify-content: center;
  width: 100%;
  margin-top: var(--space-3);
}

li.panel {
  position: relative;
  display: flex;
  flex: 0 1 14rem;
  flex-direction: column;
  gap: var(--space-1);
  align-items: center;
  min-width: 0;
  padding: var(--space-5) var(--space-2) var(--space-2);
  animation: pop var(--steady) var(--ease) calc(var(--seat) * 120ms) backwards;
}

h2 {
  max-width: 100%;
}

li.winner {
  box-shadow:
    0 0 0 0.35rem var(--sun),
    var(--shadow-m);
}

svg.crown {
  position: absolute;
  top: -1.9rem;
  color: var(--sun-dark);
  font-size: 2.6rem;
  fill: var(--sun);
  stroke-width: 1.3;
}

.cheering {
  animation: hop 600ms ease-in-out calc(var(--seat) * 120ms) 4;
}

.score {
  color: var(--teal);
  font-size: var(--text-l);
  font-weight: bold;
}

.trophies {
  flex: 1;
  width: 100%;
}

.cheer {
  width: 100%;
  padding: var(--space-2);
  border-radius: var(--radius-m);
  background: var(--sun-pale);
  font-size: var(--text-s);

  strong {
    display: block;
    font-size: var(--text-m);
  }
}

.confetti i {
  position: absolute;
  top: -2rem;
  z-index: 1;
  width: 0.7rem;
  height: 1.1rem;
  border-radius: 0 70%;
  background: hsl(calc(var(--piece) * 47deg) 75% 62%);
  pointer-events: none;
  animation: fall calc(2.6s + var(--slowness) * 0.4s) linear calc(var(--lateness) * 0.15s);
}

.confetti {
  position: absolute;
  inset: 0;
  pointer-events: none;
}

@keyframes fall {
  to {
    translate: 4rem 110vh;
    rotate: 620deg;
  }
}

@keyframes hop {
  50% {
    translate: 0 -0.7rem;
    rotate: 5deg;
  }
}
</style>
