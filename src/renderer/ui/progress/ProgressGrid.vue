<script setup lang="ts">
import type { FactKey } from '../../../core/facts/fact'
import { bandOf } from '../../../core/learning/fact-state'
import { restsOnFew } from '../../../core/learning/fact-summary'
import type { Progress } from '../../../core/learning/progress'
import TimesGrid from '../TimesGrid.vue'
import GridCell from './GridCell.vue'
import SpeedMark from './SpeedMark.vue'
import StateTile from './StateTile.vue'
import { factStateText, squareText } from './fact-wording'

/** With `onOpen`, each fact is a button. */
const { progress, onOpen = undefined } = defineProps<{ progress: Progress; onOpen?: (fact: FactKey) => void }>()

const stateOf = (key: FactKey) => progress.summaries[key]?.state ?? 'not-asked'
const countsOf = (key: FactKey) => squareText(progress.summaries[key])
</script>

<template>
  <TimesGrid v-slot="{ fact, factKey }" :facts="progress.facts" :label="$t('progress.grid')">
    <GridCell
      :label="progress.facts.includes(factKey) ? factStateText(fact, progress) : undefined"
      :on-open="onOpen && (() => onOpen?.(factKey))"
    >
      <StateTile class="filling" :band="bandOf(stateOf(factKey))" :few="restsOnFew(progress.summaries[factKey])">
        <span v-if="countsOf(factKey)" class="counts" :style="{ '--letters': countsOf(factKey).length }">{{
          countsOf(factKey)
        }}</span>
      </StateTile>
      <SpeedMark v-if="progress.speeds[factKey]" class="speed" :speed="progress.speeds[factKey]" />
    </GridCell>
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
