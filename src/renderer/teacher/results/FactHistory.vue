<script setup lang="ts">
import { computed } from 'vue'
import type { StudentProgress } from '../../../api/records'
import type { FactKey } from '../../../core/facts/fact'
import { isFromMemory } from '../../../core/learning/counting'
import { bandOf } from '../../../core/learning/fact-state'
import { scoreOf } from '../../../core/learning/fact-summary'
import { call } from '../../bridge'
import { equationText, scoreText } from '../../locales/format'
import { afterHelpText, stateText } from '../../ui/progress/fact-wording'
import FactMark from '../../ui/progress/FactMark.vue'
import StateTile from '../../ui/progress/StateTile.vue'
import { activityName } from '../../ui/progress/wording'
import AppDialog from '../../ui/AppDialog.vue'
import { useLoaded } from '../../ui/loaded'
import AnswerTable from './AnswerTable.vue'
import { useDesk } from './desk-context'

/** Every answer behind one square of a child's grid, counted or not. */
const { row, fact } = defineProps<{ row: StudentProgress; fact: FactKey }>()

const { filter, isFiltered, shortName } = useDesk()
const history = useLoaded(() => call('progress.history', { studentId: row.student.id, fact, filter: filter.value }))
const summary = computed(() => row.progress.summaries[fact])
const speed = computed(() => row.progress.speeds[fact])

const byActivity = computed(() => {
  const counted = (history.value ?? []).filter(isFromMemory)
  return [...Map.groupBy(counted, ({ activity }) => activity)].map(([activity, answers]) => ({
    activity,
    score: scoreOf(answers),
  }))
})
</script>

<template>
  <AppDialog :title="$t('history.title', { name: shortName(row.student), what: equationText(fact) })" width="58rem">
    <p class="row">
      <StateTile :band="bandOf(summary?.state ?? 'not-asked')" />
      <strong>{{ stateText(summary) }}</strong>
      <span v-for="{ activity, score } in byActivity" :key="activity" class="score">
        {{ $t('history.inActivity', { activity: activityName(activity), score: scoreText(score) }) }}
      </span>
      <span v-if="summary?.afterHelp.outOf" class="score">{{ afterHelpText(summary) }}</span>
      <span v-if="speed" class="score"><FactMark :name="speed" /> {{ $t(`speed.${speed}`) }}</span>
    </p>
    <p v-if="history?.length === 0">{{ isFiltered ? $t('history.emptyInFilter') : $t('history.empty') }}</p>
    <AnswerTable v-else-if="history" :answers="history" />
  </AppDialog>
</template>

<style scoped>
.score {
  padding: 0 var(--space-2);
  border-radius: var(--radius-s);
  background: var(--desk);
}
</style>
