<script setup lang="ts">
import type { Paper } from '../../../api/settings'
import { TRACK_LENGTHS } from '../../../core/games/dice/game'
import { JUNIOR_DICE } from '../../../core/games/dice/roll'
import { itemAt, range } from '../../../core/lists'
import { MAX_PLAYERS } from '../../../core/games/players'
import { STUDENT_AVATARS } from '../../../core/roster/avatars'
import PaperSheet from '../PaperSheet.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { pictureOf } from '../../ui/river-life/pictures'
import CutOutNote from './CutOutNote.vue'

defineProps<{ paper: Paper }>()

/** The river winds down the page in four reaches. Lengths are in millimetres. */
const RIVER = 'M24 24H144a24 24 0 0 1 0 48H44a24 24 0 0 0 0 48H144a24 24 0 0 1 0 48H24'
const STONES = [
  ...[20, 56, 92, 128].map((x) => ({ x, y: 24 })),
  { x: 168, y: 48 },
  ...[131, 94, 57].map((x) => ({ x, y: 72 })),
  { x: 20, y: 96 },
  ...[57, 94, 131].map((x) => ({ x, y: 120 })),
  { x: 168, y: 144 },
  ...[124, 74, 22].map((x) => ({ x, y: 168 })),
]
const SCENERY = [
  { kind: 'bulrushes', x: 8, y: 41, size: 22 },
  { kind: 'turtle', x: 66, y: 42, size: 12 },
  { kind: 'duckling', x: 112, y: 43, size: 10 },
  { kind: 'butterfly', x: 172, y: 4, size: 14 },
  { kind: 'willow', x: 161, y: 83, size: 26 },
  { kind: 'frog', x: 106, y: 90, size: 12 },
  { kind: 'daisies', x: 10, y: 134, size: 15 },
  { kind: 'otter', x: 68, y: 137, size: 14 },
]
const [SHORT, LONG] = TRACK_LENGTHS
const LABELS: Partial<Record<number, string>> = { 0: 'start', [SHORT]: 'shortFinish', [LONG]: 'finish' }
</script>

<template>
  <PaperSheet :paper bare>
    <div class="board">
      <header>
        <h2>{{ $t('dice.name') }}</h2>
        <p>{{ $t('realGames.scoreTrack.rule') }}</p>
      </header>
      <svg viewBox="0 4 188 184" role="img" :aria-label="$t('realGames.scoreTrack.title')">
        <path class="bank" :d="RIVER" />
        <path class="water" :d="RIVER" />
        <!-- Dots lead the way, since an arrowhead between two numbers would read as “greater than”. -->
        <path class="trail" :d="RIVER" />
        <image
          v-for="{ kind, x, y, size } in SCENERY"
          :key="kind"
          :href="pictureOf(kind)"
          :x
          :y
          :width="size"
          :height="size"
        />
        <g
          v-for="({ x, y }, stone) in STONES"
          :key="stone"
          :transform="`translate(${x} ${y})`"
          :class="{ special: LABELS[stone] }"
        >
          <circle :r="LABELS[stone] ? 15.5 : 14" />
          <text v-if="stone === 0" class="start" y="2.5">{{ $t('realGames.scoreTrack.start') }}</text>
          <template v-else>
            <text :y="LABELS[stone] ? 1.5 : 4.5">{{ stone }}</text>
            <text v-if="LABELS[stone]" class="label" y="7.5">{{ $t(`realGames.scoreTrack.${LABELS[stone]}`) }}</text>
          </template>
        </g>
      </svg>
      <CutOutNote class="note" :text="$t('realGames.scoreTrack.tokens')" />
      <ul class="tokens">
        <li v-for="seat in range(0, MAX_PLAYERS - 1)" :key="seat">
          <AvatarIcon :avatar="itemAt(STUDENT_AVATARS, seat)" size="14mm" />
          <span class="for-screen-readers">{{ $t(`avatars.${STUDENT_AVATARS[seat]}`) }}</span>
        </li>
      </ul>
      <CutOutNote :text="$t('realGames.scoreTrack.targets')" />
      <ul class="targets">
        <li v-for="target in itemAt(JUNIOR_DICE.target, 0)" :key="target">
          <span>{{ target }}</span>
        </li>
      </ul>
    </div>
  </PaperSheet>
</template>

<style scoped>
.board {
  width: 188mm;
  margin: auto;
}

header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  height: 13mm;
  font-size: 12pt;
}

h2 {
  color: var(--teal);
  font-size: 26pt;
}

svg[role='img'] {
  display: block;
  height: 184mm;
  text-anchor: middle;
}

path {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.bank {
  stroke: var(--water-deep);
  stroke-width: 33;
}

.water {
  stroke: #eef8fa;
  stroke-width: 31.8;
}

.trail {
  stroke: var(--teal);
  stroke-dasharray: 0 3;
  stroke-width: 1.3;
}

circle {
  fill: white;
  stroke: var(--ink-soft);
  stroke-width: 0.5;
}

.special circle {
  fill: var(--sun-pale);
  stroke: var(--sun-dark);
  stroke-width: 1.4;
}

text {
  fill: var(--ink);
  font-size: 13px;
  font-weight: bold;
}

.start {
  font-size: 8px;
}

.label {
  font-size: 3.8px;
}

.note {
  margin-top: 3mm;
  border-top: 1px dashed var(--ink);
}

ul {
  display: flex;
}

li {
  display: grid;
  place-items: center;
  aspect-ratio: 1;
}

.tokens {
  justify-content: space-around;

  li {
    width: 22mm;
    border: 1px dashed var(--ink);
    border-radius: 50%;
  }
}

.targets li {
  flex: 1;
  margin-right: -1px;
  border: 1px solid var(--line-strong);
  font-size: 18pt;
  font-weight: bold;

  /* Tells 6 from 9. */
  span {
    border-bottom: 0.4mm solid;
    line-height: 1.1;
  }
}
</style>
