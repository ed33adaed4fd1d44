<script setup lang="ts">
import { computed } from 'vue'
import { productOf, type Fact } from '../../../core/facts/fact'
import { range } from '../../../core/lists'

/** What × means: so many rings, with so many dots in each, and the count so far under each ring. */
const { fact } = defineProps<{ fact: Fact }>()

const MOST_IN_A_ROW = 6

const columns = computed(() => Math.ceil(Math.sqrt(fact.b)))
const across = computed(() => (fact.a > MOST_IN_A_ROW ? Math.ceil(fact.a / 2) : fact.a))
</script>

<template>
  <figure>
    <figcaption>{{ $t('groupSlides.groups', { lots: fact.a, size: fact.b }, fact.a) }}</figcaption>
    <ol :style="{ '--across': across, '--columns': columns }" :class="{ small: fact.a > MOST_IN_A_ROW }">
      <li v-for="ring in range(1, fact.a)" :key="ring">
        <span class="ring" aria-hidden="true"><i v-for="dot in fact.b" :key="dot" /></span>
        {{ productOf({ a: ring, b: fact.b }) }}
      </li>
    </ol>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  gap: var(--space-3);
  font-size: 2rem;
  font-weight: bold;
  line-height: 1.2;
  text-align: center;
}

ol {
  --ring: 8.6rem;
  display: grid;
  grid-template-columns: repeat(var(--across), auto);
  gap: var(--space-2) var(--space-3);
  justify-content: center;

  &.small {
    --ring: 7.6rem;
    font-size: 1.6rem;
  }
}

.ring {
  display: grid;
  grid-template-columns: repeat(var(--columns), auto);
  gap: calc(var(--ring) * 0.04);
  place-content: center;
  width: var(--ring);
  height: var(--ring);
  border: 0.2rem solid var(--teal);
  border-radius: 50%;
  background: var(--teal-pale);
}

i {
  width: calc(var(--ring) * 0.13);
  aspect-ratio: 1;
  border-radius: 50%;
  background: var(--berry);
}
</style>
