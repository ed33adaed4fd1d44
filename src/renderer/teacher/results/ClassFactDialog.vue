<script setup lang="ts">
import { computed } from 'vue'
import type { ClassFact } from '../../../core/learning/class-figures'
import { BANDS, bandOf } from '../../../core/learning/fact-state'
import type { FactSummary } from '../../../core/learning/fact-summary'
import { t } from '../../locales'
import { equationText, scoreText } from '../../locales/format'
import { afterHelpText } from '../../ui/progress/fact-wording'
import FactMark from '../../ui/progress/FactMark.vue'
import StateTile from '../../ui/progress/StateTile.vue'
import { mistakesText } from '../../ui/progress/wording'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import ChildChip from './ChildChip.vue'
import { useDesk } from './desk-context'

/** Who misses one fact, and what they say. */
const { classFact } = defineProps<{ classFact: ClassFact }>()

const { showAnswers, isFiltered } = useDesk()

const tallies = computed(() => {
  const { bands, uncounted } = classFact
  return [
    ...BANDS.map((band) => ({
      band,
      words: `bands.${band}`,
      n: band === 'not-asked' ? uncounted.notAsked : bands[band],
    })),
    ...(['helped', 'unanswered'] as const)
      .map((part) => ({ band: 'not-asked' as const, words: `uncounted.${part}`, n: uncounted[part] }))
      .filter(({ n }) => n > 0),
  ].map(({ band, words, n }) => ({ band, text: t('glance.childCount', { band: t(`${words}.name`), n }, n) }))
})

function scoresText(scores: Pick<FactSummary, 'accuracy' | 'afterHelp'>): string {
  return [scores.accuracy.outOf > 0 && scoreText(scores.accuracy), afterHelpText(scores)]
    .filter(Boolean)
    .join(t('common.listSeparator'))
}
</script>

<template>
  <AppDialog :title="equationText(classFact.fact)" width="52rem">
    <ul class="row bands">
      <li v-for="{ band, text } in tallies" :key="text" class="row"><StateTile :band /> {{ text }}</li>
    </ul>
    <div v-if="classFact.missedBy.length > 0" class="misses">
      <table class="table">
        <thead>
          <tr>
            <th v-for="column in ['who', 'state', 'right', 'said']" :key="column" scope="col">
              {{ $t(`glance.columns.${column}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ student, summary } in classFact.missedBy" :key="student.id">
            <th scope="row"><ChildChip :student /></th>
            <td class="unbroken">
              <StateTile :band="bandOf(summary.state)" /> {{ $t(`bands.${bandOf(summary.state)}.name`) }}
            </td>
            <td class="unbroken">{{ scoresText(summary) }}</td>
            <td>{{ mistakesText(summary, true, 4) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="classFact.timedOutFor.length > 0" class="row">
      <FactMark name="slow" /><strong>{{ $t('progress.timedOut') }}</strong>
      <ChildChip v-for="{ student } in classFact.timedOutFor" :key="student.id" :student />
    </p>
    <p class="row">
      <strong v-if="scoresText(classFact)">{{ $t('summary.score', { score: scoresText(classFact) }) }}</strong>
      <template v-else-if="classFact.answerCount > 0">{{ $t('levels.unknown') }}</template>
      <template v-else>{{ isFiltered ? $t('history.emptyInFilter') : $t('history.empty') }}</template>
      <span v-if="classFact.notAnswered > 0">{{ $t('checks.notAnswered', { n: classFact.notAnswered }) }}</span>
      <AppButton
        v-if="classFact.answerCount > 0"
        class="push"
        @click="showAnswers(equationText(classFact.fact), { facts: [classFact.fact] })"
      >
        {{ $t('glance.showAnswers') }}
      </AppButton>
    </p>
  </AppDialog>
</template>

<style scoped>
.bands {
  column-gap: var(--space-4);
  font-size: var(--text-s);
}

.misses {
  max-height: 55vh;
  overflow-y: auto;
  font-size: var(--text-s);
}

.table :is(th, td) {
  padding-block: var(--space-1);
}

th {
  max-width: 14rem;
}

.tile {
  vertical-align: middle;
}

.unbroken {
  white-space: nowrap;
}
</style>
