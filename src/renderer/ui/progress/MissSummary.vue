<script setup lang="ts">
import type { FactKey } from '../../../core/facts/fact'
import type { Response } from '../../../core/learning/answer'
import type { Score } from '../../../core/learning/fact-summary'
import type { MissSummary } from '../../../core/learning/miss-summary'
import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { equationText, scoreText, shortLabel } from '../../locales/format'
import NameTag from '../NameTag.vue'
import { responseText } from './wording'

/** What was missed, and by whom. With `onOpen`, each fact is a button. */
const {
  students,
  sums = undefined,
  onOpen = undefined,
} = defineProps<{
  summary: MissSummary
  students: Student[]
  /** The claims of Target Dice. A wrong one is blamed on no fact, so the table never lists it. */
  sums?: Score
  onOpen?: (fact: FactKey) => void
}>()

function childrenIn(by: MissSummary['missed'][number]['by']) {
  return students.flatMap((student) => {
    const misses = by.find(({ studentId }) => studentId === student.id)?.misses
    return misses ? { student, said: saidText(misses) } : []
  })
}

const textOf = (miss: Response) => responseText({ ...miss, ...(miss.fact.isDivision && { divisor: miss.fact.a }) })

function saidText(misses: Response[]): string {
  return [...Map.groupBy(misses, textOf)]
    .map(([response, { length }]) => t('responses.times', { response, n: length }, length))
    .join(t('common.listSeparator'))
}
</script>

<template>
  <div class="stack">
    <p v-if="sums?.outOf">
      <strong>{{ $t('summary.sums', { score: scoreText(sums) }) }}</strong>
    </p>
    <p>
      <strong v-if="summary.score.outOf > 0">{{
        $t(sums?.outOf ? 'summary.factsInSums' : 'summary.score', { score: scoreText(summary.score) })
      }}</strong>
      <template v-else>{{ $t('summary.noFacts') }}</template>
      <span v-if="summary.notAnswered > 0" class="quiet blank">{{
        $t('checks.notAnswered', { n: summary.notAnswered })
      }}</span>
    </p>
    <p v-if="summary.score.outOf > 0 && summary.missed.length === 0">
      {{ $t(summary.notAnswered > 0 ? 'summary.noMissesAmongAnswered' : 'summary.noMisses') }}
    </p>
    <table v-if="summary.missed.length > 0" class="table" :aria-label="$t('summary.missed')">
      <thead>
        <tr>
          <th v-for="column in ['fact', 'right', 'who']" :key="column" scope="col">
            {{ $t(`summary.columns.${column}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ fact, score, by } in summary.missed" :key="fact">
          <th scope="row">
            <button v-if="onOpen" type="button" class="figure" @click="onOpen(fact)">{{ equationText(fact) }}</button>
            <template v-else>{{ equationText(fact) }}</template>
          </th>
          <td>{{ scoreText(score) }}</td>
          <td>
            <ul class="row">
              <li v-for="{ student, said } in childrenIn(by)" :key="student.id">
                <NameTag :avatar="student.avatar" :name="shortLabel(student, students)" />
                <span class="said">{{ said }}</span>
              </li>
            </ul>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.blank {
  margin-inline-start: var(--space-2);
}

tbody :is(th, td:not(:last-child)) {
  width: 1%;
  vertical-align: top;
  line-height: 1.7rem;
  white-space: nowrap;
}

ul {
  gap: var(--space-1) var(--space-4);
  overflow-wrap: anywhere;
}

.said {
  display: inline-block;
}
</style>
