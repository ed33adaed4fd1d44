<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { factOn, type Card } from '../../../core/games/pairs/card'
import { t } from '../../locales'
import AnimalNumber from '../../ui/animals/AnimalNumber.vue'

/** A card of River Pairs, on white to spare the ink. A result has a ring, so the two sorts differ in grey too. */
const { card, story = undefined } = defineProps<{ card: Card; animals: boolean; story?: string }>()

const fact = computed(() => factOn(card))
const face = computed(() => (fact.value ? t('common.factOnCard', { ...fact.value }) : card))
</script>

<template>
  <div
    class="half"
    :class="[fact ? 'multiplication' : 'result', { animals, 'with-story': story !== undefined }]"
    :style="{ '--digits': card.replace('x', '').length, '--signs': card.length }"
  >
    <!-- It shows in a fanned hand, and tells 6 from 9. -->
    <span class="corner" aria-hidden="true">{{ face }}</span>
    <span v-if="animals" class="cast" aria-hidden="true">
      <AnimalNumber :value="fact ? fact.a : Number(card)" />
      <template v-if="fact"><X class="times" :stroke-width="4" /><AnimalNumber :value="fact.b" /></template>
    </span>
    <span class="face">{{ face }}</span>
    <p v-if="story !== undefined">{{ story }}</p>
  </div>
</template>

<style scoped>
.half {
  --tallest: 23mm;
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 1.5mm;
  align-items: center;
  justify-content: center;
  height: 100%;
  padding: 5mm 1.5mm 1.5mm;
  border: 0.5mm solid var(--teal);
  border-radius: 3.5mm;
}

.result {
  border: 1mm double var(--sun-dark);
}

.corner {
  position: absolute;
  inset: 0.8mm auto auto 2mm;
  font-size: 10pt;
  font-weight: bold;
}

.cast {
  --animal-height: min(var(--tallest), 43mm / var(--digits));
  display: flex;
  align-items: center;
  height: var(--tallest);
}

.times {
  color: var(--teal);
  font-size: 4.2mm;
}

.face {
  display: grid;
  place-items: center;
  font-size: min(15mm, 56mm / var(--signs));
  font-weight: bold;
  line-height: 1;
}

.result .face {
  min-width: 32mm;
  height: 32mm;
  border: 0.5mm solid var(--sun-dark);
  border-radius: 16mm;
  font-size: min(17mm, 44mm / var(--signs));
}

.animals .face.face {
  min-width: 26mm;
  height: 15mm;
  font-size: 11mm;
}

.with-story {
  --tallest: 17mm;
  gap: 0.8mm;

  &.animals .face.face {
    min-width: 20mm;
    height: 11mm;
    font-size: 8.5mm;
  }
}

p {
  display: grid;
  align-items: center;
  height: 18.5mm;
  font-size: 9pt;
  line-height: 1.2;
  text-align: center;
}
</style>
