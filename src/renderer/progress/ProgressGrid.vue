<script setup lang="ts">
import type { Fact, FactKey } from '../../core/facts/fact'
import { bandOf } from '../../core/learning/fact-state'
import type { Progress } from '../../core/learning/progress'
import { t } from '../locales'
import { factText, scoreText } from '../locales/format'
import TimesGrid from '../ui/TimesGrid.vue'
import SpeedMark from './SpeedMark.vue'
import StateTile from './StateTile.vue'

/** With `onOpen`, each fact is a button. */
const { progress, onOpen = undefined } = defineProps<{ progress: Progress; onOpen?: (fact: FactKey) => void }>()

const stateOf = (key: FactKey) => progress.summaries[key]?.state ?? 'not-asked'

function countsOf(key: FactKey): string {
  const accuracy = progress.summaries[key]?.accuracy
  return accuracy?.outOf ? scoreText(accuracy) : ''
}

function labelOf(fact: Fact, key: FactKey): string {
  const rest = [t(`states.${stateOf(key)}`), countsOf(key), progress.speeds[key] && t(`speed.${progress.speeds[key]}`)]
    .filter(Boolean)
    .join(t('common.listSeparator'))
  return t('progress.factLine', { fact: factText(fact), rest })
}
</script>

<template>
  <TimesGrid v-slot="{ fact, factKey }" :facts="progress.facts" :label="$t('progress.grid')">
    <component
      :is="onOpen ? 'button' : 'div'"
      v-if="progress.facts.includes(factKey)"
      class="cell"
      :role="onOpen ? undefined : 'img'"
      :aria-label="labelOf(fact, factKey)"
      :title="labelOf(fact, factKey)"
      @click="onOpen?.(factKey)"
    >
      <StateTile class="filling" :band="bandOf(stateOf(factKey))">
        <span v-if="countsOf(factKey)" class="counts" :class="{ long: countsOf(factKey).length > 7 }">{{
          countsOf(factKey)
        }}</span>
      </StateTile>
      <SpeedMark v-if="progress.speeds[factKey]" class="speed" :speed="progress.speeds[factKey]" />
    </component>
    <div v-else class="cell outside" />
  </TimesGrid>
</template>

<style scoped>
.cell {
  position: relative;
  display: block;
  width: 100%;
  height: 100%;
  border-radius: 0.3em;
  container-type: inline-size;
}

button.cell:hover {
  filter: brightness(0.93);
}

.cell > .filling {
  display: flex;
  flex-direction: column;
  gap: 0.05em;
  height: 100%;
}

.counts {
  font-size: min(0.85em, 29cqw);
}

.long {
  font-size: min(0.8em, 21cqw);
}

.speed {
  position: absolute;
  inset: 0.3em 0.3em auto auto;
  font-size: min(0.65em, 19cqw);
}

.outside {
  background: #f1f1ec;
}
</style>
