<script setup lang="ts">
import { productOf, spell, type Fact } from '../../../core/facts/fact'
import type { CardHelp } from '../../../core/learning/settings'
import type { GroupSlide } from '../../../core/lesson/group-slides'
import BigSum from '../../ui/BigSum.vue'
import FlashCard from '../../ui/FlashCard.vue'
import SplitArray from '../../ui/SplitArray.vue'
import EqualGroups from './EqualGroups.vue'

/** What a small group sees. With no slide, they have seen them all. */
defineProps<{ slide: GroupSlide | undefined; help: CardHelp }>()

const PLACES = ['hundreds', 'tens', 'ones']

const digitsOf = (fact: Fact) =>
  [...String(productOf(fact))].map((digit, index, { length }) => ({ digit, place: PLACES.at(index - length) }))
</script>

<template>
  <section class="panel slide" aria-live="polite" :aria-label="$t('lesson.scene.label')">
    <h2 v-if="!slide">{{ $t('lesson.scene.taught') }}</h2>
    <template v-else>
      <div v-for="fact in slide.facts" :key="spell(fact)" class="fact" :class="slide.look">
        <FlashCard
          v-if="slide.look === 'cards' || slide.look === 'rule'"
          :fact
          :help="slide.look === 'rule' && help === 'both' ? 'stories' : help"
        />
        <template v-else-if="slide.look === 'question' || slide.look === 'answer'">
          <h2>{{ $t('lesson.scene.sayIt') }}</h2>
          <BigSum :fact :is-answered="slide.look === 'answer'" />
        </template>
        <template v-else>
          <BigSum class="above" :fact is-answered />
          <EqualGroups v-if="slide.look === 'groups'" :fact />
          <template v-else-if="slide.look === 'say'">
            <ol class="digits">
              <li v-for="{ digit, place } in digitsOf(fact)" :key="place">
                <strong>{{ digit }}</strong>{{ $t(`groupSlides.places.${place}`, Number(digit)) }}
              </li>
            </ol>
            <h2 class="order">{{ $t('groupSlides.sayFirst') }}</h2>
          </template>
          <SplitArray v-else class="dots" :fact />
        </template>
      </div>
    </template>
  </section>
</template>

<style scoped>
.slide {
  display: flex;
  flex: none;
  gap: var(--space-5);
  align-items: center;
  justify-content: center;
  width: 61rem;
  height: 34rem;
  padding: var(--space-4) var(--space-5);
}

.fact {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-3);
  align-items: center;
  justify-content: center;
  min-width: 0;
  height: 100%;

  & + & {
    padding-inline-start: var(--space-5);
    border-inline-start: 0.15rem dashed var(--line-strong);
  }
}

h2 {
  color: var(--teal);
  font-size: 4rem;
}

.order {
  font-size: 2.6rem;
}

.above {
  --sum-size: 4.2rem;
}

.dots {
  width: 100%;
  font-size: 2rem;
}

.pair {
  .above {
    --sum-size: 3.4rem;
  }

  .dots {
    flex: 1;
    font-size: 1.5rem;
  }
}

.digits {
  display: flex;
  gap: var(--space-4);

  li {
    display: grid;
    width: 12rem;
    padding-bottom: var(--space-3);
    border-radius: var(--radius-l);
    background: var(--teal-pale);
    font-size: 2.2rem;
    text-align: center;
  }

  strong {
    font-size: 9rem;
    line-height: 1.15;
  }
}
</style>
