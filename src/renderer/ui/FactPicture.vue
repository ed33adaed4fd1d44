<script setup lang="ts">
import { computed } from 'vue'
import { multiplicationOf, type Fact } from '../../core/facts/fact'
import { strategyFor } from '../../core/facts/strategy'
import { t } from '../locales'
import { numbersOf } from '../locales/format'
import FactTriangle from './FactTriangle.vue'
import SplitArray from './SplitArray.vue'

/** A fact's array. A division has that of its multiplication, beside its triangle. It is sized as an array is. */
const { fact, covered } = defineProps<{ fact: Fact; covered?: boolean }>()

/** The array lies as it does for the multiplication, so the divisor is either its rows or their length. */
const caption = computed(() => {
  const { lots } = strategyFor(fact)
  const way = lots === fact.b && lots > 0 ? 'grouped' : 'shared'
  return t(`division.array.${way}${covered ? 'Covered' : ''}`, numbersOf(fact), way === 'grouped' ? fact.b : fact.a)
})
</script>

<template>
  <div v-if="fact.isDivision" class="fact-picture">
    <FactTriangle :fact :covered />
    <div class="dots">
      <SplitArray :fact="multiplicationOf(fact)" bare />
      <p>{{ caption }}</p>
    </div>
  </div>
  <SplitArray v-else :fact :covered />
</template>

<style scoped>
.fact-picture {
  display: grid;
  grid: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
  gap: 1em;
  align-items: center;
  min-height: 0;
  max-height: 100%;
}

.fact-triangle {
  width: 100%;
  max-height: 100%;
}

.dots {
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  min-height: 0;
  max-height: 100%;
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
}
</style>
