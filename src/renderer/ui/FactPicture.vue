<script setup lang="ts">
import { multiplicationOf, type Fact } from '../../core/facts/fact'
import FactTriangle from './FactTriangle.vue'
import SplitArray from './SplitArray.vue'

/** A fact's array. A division has that of its multiplication, beside its triangle. It is sized as an array is. */
defineProps<{ fact: Fact; covered?: boolean }>()
</script>

<template>
  <div v-if="fact.isDivision" class="fact-picture">
    <FactTriangle :fact :covered />
    <SplitArray :fact="multiplicationOf(fact)" :bare="covered" />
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

.split-array {
  font-size: 0.9em;
}
</style>
