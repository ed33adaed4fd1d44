<script setup lang="ts">
import { computed } from 'vue'
import { isInTables, spell, type Fact } from '../../core/facts/fact'
import type { CardHelp } from '../../core/learning/settings'
import { cardsOf } from '../../core/games/pairs/card'
import AnimalNumber from './animals/AnimalNumber.vue'
import { coveredStoryText, cutAtAnimals, storyText } from './flash-card-words'
import PlayingCard from './PlayingCard.vue'
import SplitArray from './SplitArray.vue'

/** Fits 56rem by 27rem, or 44rem by 12rem when compact. The caller supplies the paper behind it. */
const { fact, help, covered } = defineProps<{ fact: Fact; help: CardHelp; covered?: boolean; compact?: boolean }>()

const cards = computed(() => cardsOf(fact))
/** A child may name a fact beyond the tables, which has its two cards and no more. */
const hasStory = computed(() => help !== 'arrays' && isInTables(fact))
const hasArray = computed(() => help !== 'stories' && isInTables(fact))
const story = computed(() => cutAtAnimals(covered ? coveredStoryText(fact) : storyText(fact)))
</script>

<template>
  <div class="flash-card" :class="[compact ? 'compact' : 'full', { 'with-story': hasStory, 'with-array': hasArray }]">
    <div class="halves">
      <PlayingCard :card="cards[0]" animals />
      <span class="equals">{{ $t('common.equals') }}</span>
      <PlayingCard v-if="covered" />
      <PlayingCard v-else class="turned-up" :card="cards[1]" animals />
    </div>
    <p v-if="hasStory" class="story">
      <template v-for="({ text, digit }, index) in story" :key="index">
        <b v-if="digit !== null"><AnimalNumber v-if="!compact" :value="digit" aria-hidden="true" />{{ text }}</b>
        <template v-else>{{ text }}</template>
      </template>
    </p>
    <SplitArray v-if="hasArray" :key="spell(fact)" class="array" :fact :covered />
  </div>
</template>

<style scoped>
.flash-card {
  display: grid;
  place-content: center;
  align-items: center;
  max-width: 100%;
}

.halves {
  display: flex;
  gap: calc(var(--card-width) * 0.04);
  align-items: center;
  justify-content: center;
}

.equals {
  color: var(--teal);
  font-size: calc(var(--card-width) * 0.24);
  font-weight: bold;
}

.turned-up {
  animation: turn var(--steady) var(--ease);
}

b {
  --animal-height: 1.35em;
  white-space: nowrap;

  & > span {
    margin-inline-end: 0.1em;
    vertical-align: -0.3em;
  }
}

.full {
  --card-width: 15rem;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3) var(--space-5);
  width: 56rem;
  height: 27rem;

  /* Room for the longest story, so that the cards stay put when it is uncovered. */
  .story {
    grid-area: 2 / 1 / auto / -1;
    height: 3em;
    font-size: 1.5rem;
    line-height: 1.5;
    text-align: center;
    text-wrap: balance;
  }

  .array {
    max-height: 21rem;
    font-size: var(--text-l);
  }

  &.with-story {
    grid-template-rows: 21.5rem auto;
  }

  &.with-array {
    grid-template-columns: auto minmax(0, 1fr);
  }

  &:not(.with-story) .array {
    max-height: 25rem;
  }

  &:not(.with-array) {
    --card-width: 16rem;
  }
}

.compact {
  --card-width: 8.4rem;
  grid: 100% / auto;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-4);
  width: 44rem;
  height: 12rem;

  .story {
    font-size: var(--text-l);
  }

  &.with-story.with-array {
    --card-width: 6.4rem;
    grid-template-columns: auto minmax(0, 4fr) minmax(0, 5fr);
    gap: var(--space-3);

    .story {
      font-size: 1.05rem;
    }

    .array {
      gap: 0.2em;
      font-size: var(--text-s);
    }
  }
}

@keyframes turn {
  from {
    scale: 0 1;
  }
}

/* A browser that is upright, or short under its toolbars. */
@media screen and (max-width: 62em), screen and (max-height: 42em) {
  .full,
  .full:not(.with-array) {
    --card-width: 12.5rem;
    height: 23rem;
    &.with-story {
      grid-template-rows: 18rem auto;
    }
    .array,
    &:not(.with-story) .array {
      max-height: 18rem;
    }
  }
}

@media screen and (max-width: 62em) {
  .full.with-array {
    --card-width: 10.5rem;
    column-gap: var(--space-3);
    .array {
      font-size: var(--text-m);
    }
  }

  .full .story {
    font-size: 1.2rem;
  }
}
</style>
