<script setup lang="ts">
import { computed } from 'vue'
import type { Fact, FactKey } from '../../core/facts/fact'
import { levelOf, percentRight, type ClassFact } from '../../core/learning/class-figures'
import { t } from '../locales'
import { factText, percentText, scoreText } from '../locales/format'
import TimesGrid from '../ui/TimesGrid.vue'
import GridCell from './GridCell.vue'
import LevelTile from './LevelTile.vue'

/** The whole class's counted answers to each fact. With `onOpen`, each fact is a button. */
const { facts, onOpen = undefined } = defineProps<{ facts: ClassFact[]; onOpen?: (fact: FactKey) => void }>()

const cells = computed(
  () => new Map(facts.map(({ fact, accuracy }) => [fact, { accuracy, level: levelOf(accuracy) }] as const)),
)

function labelOf(fact: Fact, key: FactKey): string | undefined {
  const cell = cells.value.get(key)
  if (!cell) return undefined
  if (cell.level === 'unknown') return t('progress.factLine', { fact: factText(fact), rest: t('states.not-asked') })
  return t('progress.factRight', { fact: factText(fact), score: scoreText(cell.accuracy) })
}
</script>

<template>
  <TimesGrid v-slot="{ fact, factKey }" :facts="[...cells.keys()]" :label="$t('glance.grid')">
    <GridCell :label="labelOf(fact, factKey)" :on-open="onOpen && (() => onOpen?.(factKey))">
      <template v-for="cell in [cells.get(factKey)]" :key="cell?.level">
        <LevelTile v-if="cell" :level="cell.level">
          <strong v-if="cell.level !== 'few' && cell.level !== 'unknown'">{{
            percentText(percentRight(cell.accuracy))
          }}</strong>
          <span v-if="cell.level !== 'unknown'" :style="{ '--letters': scoreText(cell.accuracy).length }">{{
            scoreText(cell.accuracy)
          }}</span>
        </LevelTile>
      </template>
    </GridCell>
  </TimesGrid>
</template>

<style scoped>
strong {
  font-size: min(0.95em, 31cqw);
}

span[style] {
  font-size: min(0.72em, 190cqw / var(--letters));
}
</style>
