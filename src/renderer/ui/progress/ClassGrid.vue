<script setup lang="ts">
import { computed } from 'vue'
import type { Fact, FactKey } from '../../../core/facts/fact'
import {
  ENOUGH_FOR_A_CLASS,
  levelOf,
  percentRight,
  type ClassFact,
  type Level,
} from '../../../core/learning/class-figures'
import { t } from '../../locales'
import { factText, percentText, scoreText } from '../../locales/format'
import TimesGrid from '../TimesGrid.vue'
import { afterHelpText } from './fact-wording'
import GridCell from './GridCell.vue'
import LevelTile from './LevelTile.vue'
import FactMark from './FactMark.vue'

/** The whole class's answers to each fact, without help. With `onOpen`, each fact is a button. */
const { facts, onOpen = undefined } = defineProps<{ facts: ClassFact[]; onOpen?: (fact: FactKey) => void }>()

const cells = computed(() => new Map(facts.map((one) => [one.fact, { ...one, level: levelOf(one) }] as const)))

function labelOf(fact: Fact, key: FactKey): string | undefined {
  const cell = cells.value.get(key)
  if (!cell) return undefined
  const { accuracy, answerCount, notAnswered, timedOutFor } = cell
  const rest = [
    accuracy.outOf > 0 && t('trend.right', { score: scoreText(accuracy) }),
    cell.level === 'unknown' && t(answerCount > 0 ? 'levels.unknown' : 'states.not-asked'),
    afterHelpText(cell),
    notAnswered > 0 && t('checks.notAnswered', { n: notAnswered }),
    timedOutFor.length > 0 && t('glance.timedOutCount', timedOutFor.length),
  ]
  return t('progress.factLine', { fact: factText(fact), rest: rest.filter(Boolean).join(t('common.listSeparator')) })
}

function linesOf({ level, accuracy, afterHelp }: ClassFact & { level: Level }): string[] {
  if (level === 'helped') return [t('uncounted.helped.short'), scoreText(afterHelp)]
  return level === 'unknown' ? [] : [scoreText(accuracy)]
}
</script>

<template>
  <TimesGrid v-slot="{ fact, factKey }" :facts="[...cells.keys()]" :label="$t('glance.grid')">
    <GridCell :label="labelOf(fact, factKey)" :on-open="onOpen && (() => onOpen?.(factKey))">
      <template v-for="cell in [cells.get(factKey)]" :key="cell?.level">
        <LevelTile v-if="cell" :level="cell.level">
          <strong v-if="cell.accuracy.outOf >= ENOUGH_FOR_A_CLASS">{{
            percentText(percentRight(cell.accuracy))
          }}</strong>
          <span v-for="line in linesOf(cell)" :key="line" :style="{ '--letters': line.length }">{{ line }}</span>
          <FactMark v-if="cell.timedOutFor.length > 0" class="time-outs" name="slow" />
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

.time-outs {
  position: absolute;
  inset: 0.3em 0.15em auto auto;
  font-size: min(0.62em, 18cqw);
}
</style>
