<script setup lang="ts">
import { computed } from 'vue'
import type { Fact, FactKey } from '../../../core/facts/fact'
import {
  ENOUGH_FOR_A_CLASS,
  levelBy,
  needNowOf,
  percentRight,
  type ClassFact,
  type Level,
  type Measure,
} from '../../../core/learning/class-figures'
import { numberText, t } from '../../locales'
import { factText, percentText, scoreText } from '../../locales/format'
import TimesGrid from '../TimesGrid.vue'
import { afterHelpText } from './fact-wording'
import GridCell from './GridCell.vue'
import LevelTile from './LevelTile.vue'
import { needNowText } from './miss-wording'
import FactMark from './FactMark.vue'

/** How the whole class stands on each fact, or all its answers without help. With `onOpen`, each fact is a button. */
const {
  facts,
  measure = 'now',
  onOpen = undefined,
} = defineProps<{ facts: ClassFact[]; measure?: Measure; onOpen?: (fact: FactKey) => void }>()

const cells = computed(() => new Map(facts.map((one) => [one.fact, { ...one, level: levelBy(measure, one) }] as const)))

function labelOf(fact: Fact, key: FactKey): string | undefined {
  const cell = cells.value.get(key)
  if (!cell) return undefined
  const { accuracy, answerCount, notAnswered, timedOutFor } = cell
  const rest = [
    measure === 'now' && needNowOf(cell).asked > 0 && needNowText(cell),
    measure === 'ever' && accuracy.outOf > 0 && t('trend.right', { score: scoreText(accuracy) }),
    cell.level === 'unknown' && t(answerCount > 0 ? 'levels.unknown' : 'states.not-asked'),
    afterHelpText(cell),
    notAnswered > 0 && t('checks.notAnswered', { n: notAnswered }),
    timedOutFor.length > 0 && t('glance.timedOutCount', timedOutFor.length),
  ]
  return t('progress.factLine', { fact: factText(fact), rest: rest.filter(Boolean).join(t('common.listSeparator')) })
}

function headlineOf(cell: ClassFact): string {
  if (measure === 'now') return needNowOf(cell).asked > 0 ? numberText(needNowOf(cell).count) : ''
  return cell.accuracy.outOf >= ENOUGH_FOR_A_CLASS ? percentText(percentRight(cell.accuracy)) : ''
}

function linesOf(cell: ClassFact & { level: Level }): string[] {
  if (cell.level === 'helped') return [t('uncounted.helped.short'), scoreText(cell.afterHelp)]
  if (cell.level === 'unknown') return []
  return [measure === 'now' ? t('glance.ofAsked', needNowOf(cell)) : scoreText(cell.accuracy)]
}
</script>

<template>
  <TimesGrid v-slot="{ fact, factKey }" :facts="[...cells.keys()]" :label="$t('glance.grid')">
    <GridCell :label="labelOf(fact, factKey)" :on-open="onOpen && (() => onOpen?.(factKey))">
      <template v-for="cell in [cells.get(factKey)]" :key="cell?.level">
        <LevelTile v-if="cell" :level="cell.level">
          <strong v-if="headlineOf(cell)">{{ headlineOf(cell) }}</strong>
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
