<script setup lang="ts">
import { FileText, Laptop, Monitor, Tablet } from '@lucide/vue'
import type { LedActivity } from '../../../api/lessons'
import type { GameName } from '../../../core/games'
import { activityEntry } from '../../children/activities'
import AnimalNumber from '../../ui/animals/AnimalNumber.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import PlayingCard from '../../ui/PlayingCard.vue'
import { wordsOfWay } from './wording'

/** One way to spend a part of the lesson, with its picture. */
defineProps<{ way: LedActivity | GameName | 'room' | 'station' | 'paper' }>()
</script>

<template>
  <button type="button" class="panel way">
    <span class="picture" :class="way" aria-hidden="true">
      <template v-if="way === 'teach'">
        <PlayingCard card="3x4" animals />{{ $t('common.equals') }}<PlayingCard card="12" animals />
      </template>
      <template v-else-if="way === 'round'">
        <AvatarIcon avatar="frog" size="3rem" />
        <AvatarIcon class="called" avatar="fox" size="5.6rem" />
        <AvatarIcon avatar="panda" size="3rem" />
      </template>
      <template v-else-if="way === 'showMe' || way === 'everyone'">
        <span v-for="board in 3" :key="board" class="board">{{ 6 * 7 }}</span>
      </template>
      <template v-else-if="way === 'room'"><Laptop /><Tablet /></template>
      <template v-else-if="way === 'station'"><Monitor /><AnimalNumber :value="8" /></template>
      <template v-else-if="way === 'paper'"><FileText /><AnimalNumber :value="6" /></template>
      <span v-else class="cover"><component :is="activityEntry(way).cover" /></span>
    </span>
    <strong>{{ $t(`${wordsOfWay(way)}.name`) }}</strong>
    <span>{{ $t(`${wordsOfWay(way)}.note`) }}</span>
  </button>
</template>

<style scoped>
.way {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  padding: var(--space-2) var(--space-2) var(--space-3);
  transition: translate var(--quick);

  &:hover:enabled {
    translate: 0 -0.25rem;
  }

  &:disabled {
    color: var(--ink-soft);
    cursor: default;
    filter: grayscale(1);
  }
}

strong {
  color: var(--teal-dark);
  font-size: var(--text-l);
}

.picture {
  --card-width: 5rem;
  --animal-height: 4.6rem;
  display: flex;
  gap: var(--space-2);
  align-items: center;
  justify-content: center;
  height: 7rem;
  margin-bottom: var(--space-2);
  border-radius: 1rem;
  background: var(--leaf-pale);
  color: var(--teal);
  font-size: var(--text-xl);
  font-weight: bold;

  & > svg {
    font-size: 3.6rem;
    fill: white;
    stroke-width: 1.3;
  }
}

.teach,
.round,
.showMe,
.everyone {
  height: 8.4rem;
  background: var(--teal-pale);
}

.room,
.station,
.paper {
  background: var(--sun-pale);
}

.called {
  padding: var(--space-2);
  border-radius: 50%;
  background: var(--sun);
}

.board {
  flex: 0 1 4.6rem;
  padding-block: var(--space-2);
  border: 0.25rem solid var(--sun-dark);
  border-radius: var(--radius-s);
  background: white;
  box-shadow: var(--shadow-s);
  color: var(--ink);
  font-size: 2rem;
  rotate: -7deg;

  &:nth-child(2) {
    translate: 0 -0.9rem;
    rotate: 2deg;
  }

  &:last-child {
    rotate: 8deg;
  }
}

.everyone .board {
  border-color: var(--teal-dark);
  rotate: none;
}

.cover {
  zoom: 0.6;
}
</style>
