<script setup lang="ts">
import { computed } from 'vue'
import type { AnswersQuery } from '../../../api/desk'
import type { Score } from '../../../core/learning/fact-summary'
import { call } from '../../bridge'
import { t } from '../../locales'
import { scoreText } from '../../locales/format'
import AppDialog from '../../ui/AppDialog.vue'
import { useLoaded } from '../../ui/loaded'
import AnswerTable from './AnswerTable.vue'

/** The answers behind a figure, so that the teacher can check it by counting. */
const { query, note = '' } = defineProps<{ title: string; query: AnswersQuery; note?: string }>()

const SCORED: AnswersQuery['only'][] = ['from-memory', 'after-help', 'recognition']

const found = useLoaded(() => call('progress.answers', query))

const totals = computed(() => {
  if (!found.value) return []
  const { total, right, notAnswered, accuracy, afterHelp } = found.value
  if (SCORED.includes(query.only)) return [t('summary.score', { score: scoreText({ right, outOf: total }) })]
  const isPicked = (query.only ?? query.reason ?? query.given) !== undefined
  const scoreOf = (name: string, score: Score) =>
    !isPicked && score.outOf > 0 && t('history.scoreOf', { what: t(`progress.${name}`), score: scoreText(score) })
  return [
    (total > notAnswered || total === 0) && t('history.count', total - notAnswered),
    scoreOf('fromMemory', accuracy),
    scoreOf('afterHelp', afterHelp),
    notAnswered > 0 && t('checks.notAnswered', { n: notAnswered }),
  ].filter((text) => text !== false)
})
</script>

<template>
  <AppDialog :title width="64rem">
    <p v-if="note">{{ note }}</p>
    <p v-if="found" class="row totals">
      <component :is="index === 0 ? 'strong' : 'span'" v-for="(text, index) in totals" :key="text">{{
        text
      }}</component>
      <span v-if="found.total > found.answers.length" class="quiet">{{
        $t('history.latestOnly', { n: found.answers.length })
      }}</span>
    </p>
    <AnswerTable v-if="found?.total" :answers="found.answers" :with-names="query.studentIds.length > 1" />
  </AppDialog>
</template>

<style scoped>
.totals {
  column-gap: var(--space-5);
}
</style>
