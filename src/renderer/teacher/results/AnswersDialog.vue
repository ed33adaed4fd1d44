<script setup lang="ts">
import type { AnswersQuery } from '../../../api/desk'
import { call } from '../../call'
import { scoreText } from '../../locales/format'
import AppDialog from '../../ui/AppDialog.vue'
import { useLoaded } from '../../ui/loaded'
import AnswerTable from './AnswerTable.vue'

/** The answers behind a figure, so that the teacher can check it by counting. */
const { query, note = '' } = defineProps<{ title: string; query: AnswersQuery; note?: string }>()

const SCORED: AnswersQuery['only'][] = ['from-memory', 'after-help', 'recognition']

const found = useLoaded(() => call('progress.answers', query))
</script>

<template>
  <AppDialog :title width="64rem">
    <p v-if="note">{{ note }}</p>
    <p v-if="found">
      <strong v-if="SCORED.includes(query.only)">{{
        $t('summary.score', { score: scoreText({ right: found.right, outOf: found.total }) })
      }}</strong>
      <strong v-else>{{ $t('history.count', found.total) }}</strong>
      <span v-if="found.total > found.answers.length" class="quiet latest">{{
        $t('history.latestOnly', { n: found.answers.length })
      }}</span>
    </p>
    <AnswerTable v-if="found?.total" :answers="found.answers" :with-names="query.studentIds.length > 1" />
  </AppDialog>
</template>

<style scoped>
.latest {
  margin-inline-start: var(--space-2);
}
</style>
