<script setup lang="ts">
import { ref } from 'vue'
import { divisionOf, factOf, type FactKey } from '../../../core/facts/fact'
import type { ChildTables, TableStanding } from '../../../core/learning/class-tables'
import { bandOf } from '../../../core/learning/fact-state'
import { factText, scoreText } from '../../locales/format'
import AppDialog from '../../ui/AppDialog.vue'
import { stateText } from '../../ui/progress/fact-wording'
import StateTile from '../../ui/progress/StateTile.vue'
import { useDesk } from '../results/desk-context'
import FactHistory from '../results/FactHistory.vue'
import { tallyText, useTableWords } from './wording'

/** The facts behind one square of children by tables. Each opens onto its answers. */
const { child, standing } = defineProps<{ child: ChildTables; standing: TableStanding }>()

const { shortName } = useDesk()
const words = useTableWords()
const openFact = ref<FactKey | null>(null)

function lineOf(key: FactKey) {
  const { summaries, speeds, set } = child.progress
  const { a, b, isDivision } = factOf(key)
  const [table, other] = [standing.table, a + b - standing.table]
  const summary = summaries[key]
  return {
    key,
    summary,
    text: factText(isDivision ? divisionOf({ a: table, b: other }) : { a: other, b: table }),
    isSlow: speeds[key] === 'slow',
    isSet: set.includes(key),
  }
}
</script>

<template>
  <AppDialog :title="$t(`${words}.dialog`, { name: shortName(child.student), table: standing.table })" width="38rem">
    <p>{{ tallyText(standing) }}</p>
    <ul>
      <li v-for="{ key, text, summary, isSlow, isSet } in standing.facts.map(lineOf)" :key>
        <button type="button" class="figure-row" @click="openFact = key">
          <StateTile :band="bandOf(summary?.state ?? 'not-asked')" :slow="isSlow" />
          <strong>{{ text }}</strong>
          <span>{{ stateText(summary) }}</span>
          <span v-if="isSlow" class="quiet">{{ $t('speed.slow') }}</span>
          <span v-if="!isSet" class="quiet">{{ $t('byTables.outsideSet') }}</span>
          <span v-if="summary?.accuracy.outOf" class="quiet push">{{
            $t('trend.right', { score: scoreText(summary.accuracy) })
          }}</span>
        </button>
      </li>
    </ul>
    <FactHistory v-if="openFact" :row="child" :fact="openFact" @close="openFact = null" />
  </AppDialog>
</template>

<style scoped>
strong {
  min-width: 4em;
}
</style>
