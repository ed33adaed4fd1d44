<script setup lang="ts">
import { computed } from 'vue'
import {
  ENOUGH_CHILDREN,
  ENOUGH_FOR_A_CLASS,
  LEVEL_FLOORS,
  levelBy,
  LEVELS,
  type ClassFact,
  type Level,
  type Measure,
} from '../../../core/learning/class-figures'
import { t } from '../../locales'
import LevelTile from './LevelTile.vue'
import FactMark from './FactMark.vue'

/** With `facts`, it leaves out the rarer signs that their grid lacks. */
const { facts = undefined, measure = 'now' } = defineProps<{ facts?: ClassFact[]; measure?: Measure }>()

const has = (test: (fact: ClassFact) => boolean) => facts?.some(test) ?? true
const levels = computed(() =>
  LEVELS.filter((level) => level !== 'helped' || has((fact) => levelBy(measure, fact) === level)),
)

function meaningOf(level: Level): string {
  if (measure === 'ever' || level === 'helped' || level === 'unknown')
    return t(`levels.${level}`, { ...LEVEL_FLOORS, enough: ENOUGH_FOR_A_CLASS })
  const ceilings = Object.entries(LEVEL_FLOORS).map(([name, floor]) => [name, 100 - floor])
  return t(`levels.now.${level}`, { ...Object.fromEntries(ceilings), enough: ENOUGH_CHILDREN })
}
</script>

<template>
  <ul class="row level-key" :aria-label="$t('progress.key')">
    <li v-for="level in levels" :key="level" class="row"><LevelTile :level />{{ meaningOf(level) }}</li>
    <li v-if="has(({ timedOutFor }) => timedOutFor.length > 0)" class="row">
      <FactMark name="slow" />{{ $t('levels.timedOut') }}
    </li>
  </ul>
</template>

<style scoped>
.level-key {
  gap: 0.4em 0.7em;
}

li {
  gap: 0.3em;
}

li.row {
  flex-wrap: nowrap;

  svg {
    width: 1.6em;
  }
}
</style>
