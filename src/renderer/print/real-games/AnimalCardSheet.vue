<script setup lang="ts">
import type { Paper } from '../../../api/settings'
import AnimalNumber from '../../ui/animals/AnimalNumber.vue'
import CutOutSheet from './CutOutSheet.vue'
import { ANIMAL_GRIDS, type AnimalSize } from './options'

defineProps<{ paper: Paper; digits: number[]; size: AnimalSize; pageLabel: string }>()
</script>

<template>
  <CutOutSheet :paper :page-label :note="$t('realGames.animalCards.note')" v-bind="ANIMAL_GRIDS[size]">
    <li v-for="digit in digits" :key="digit" :class="size">
      <div class="animal-card">
        <strong class="digit">{{ digit }}</strong>
        <span class="dots" aria-hidden="true"><i v-for="dot in digit" :key="dot" /></span>
        <AnimalNumber :value="digit" aria-hidden="true" />
        <h3>
          {{
            $t('realGames.animalCards.name', { name: $t(`animals.${digit}.name`), kind: $t(`animals.${digit}.kind`) })
          }}
        </h3>
        <p>{{ $t(`animals.${digit}.shape`) }}</p>
        <p>{{ $t(`animals.${digit}.trait`) }}</p>
      </div>
    </li>
  </CutOutSheet>
</template>

<style scoped>
li {
  --animal-height: 13em;
  padding: 0.8em;
  font-size: 10pt;
}

.poster {
  --animal-height: 21em;
  font-size: 22pt;
}

.animal-card {
  position: relative;
  display: grid;
  place-content: center;
  justify-items: center;
  height: 100%;
  padding: 0.4em 0.6em;
  border: 0.15em solid var(--teal);
  border-radius: 1.2em;
  text-align: center;
}

.digit {
  position: absolute;
  inset: 0.1em auto auto 0.35em;
  font-size: 3.6em;
  line-height: 1;
}

/* In rows of five, so that they can be seen without counting. */
.dots {
  position: absolute;
  inset: 1.1em 1em auto auto;
  display: grid;
  grid-template-columns: repeat(5, auto);
  gap: 0.25em;
}

i {
  width: 0.7em;
  height: 0.7em;
  border-radius: 50%;
  background: var(--teal);
}

h3 {
  color: var(--teal);
  font-size: 1.6em;
}
</style>
