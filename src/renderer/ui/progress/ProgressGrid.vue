<script setup lang="ts">
import type { FactKey } from '../../../core/facts/fact'
import type { Progress } from '../../../core/learning/progress'
import TimesGrid from '../TimesGrid.vue'
import GridCell from './GridCell.vue'
import FactMark from './FactMark.vue'
import StateTile from './StateTile.vue'
import { factStateText, squareText } from './fact-wording'
import { squareOf } from './square'

/** With `onOpen`, each fact is a button. */
const { progress, onOpen = undefined } = defineProps<{ progress: Progress; onOpen?: (fact: FactKey) => void }>()

const countsOf = (key: FactKey) => squareText(progress.summaries[key])
</script>

<template>
  <TimesGrid v-slot="{ fact, factKey }" :facts="progress.facts" :label="$t('progress.grid')">
    <template v-for="square in [squareOf(progress, factKey)]" :key="String(!square)">
      <GridCell v-if="square" :label="factStateText(fact, progress)" :on-open="onOpen && (() => onOpen?.(factKey))">
        <StateTile class="filling" :band="square.band" :few="square.few">
          <span v-if="countsOf(factKey)" class="counts" :style="{ '--letters': countsOf(factKey).length }">{{
            countsOf(factKey)
          }}</span>
        </StateTile>
        <FactMark v-if="square.speed" class="speed" :name="square.speed" />
      </GridCell>
      <GridCell v-else />
    </template>
  </TimesGrid>
</template>

<style scoped>
.filling.tile {
  flex-direction: column;
  gap: 0.05em;
}

.counts {
  font-size: min(0.85em, 176cqw / var(--letters));
}

.speed {
  position: absolute;
  inset: 0.3em 0.3em auto auto;
  font-size: min(0.65em, 19cqw);
}
</style>
