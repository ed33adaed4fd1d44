<script setup lang="ts">
import { computed } from 'vue'
import type { Response } from '../../../core/learning/answer'
import { missSummaryOf } from '../../../core/learning/miss-summary'
import type { TeamClaim } from '../../../core/games/teams'
import { equationText, scoreText } from '../../locales/format'
import { responseText } from '../../ui/progress/wording'

const { answers, claims } = defineProps<{ answers: Response[]; claims: TeamClaim[] }>()

// The teams are counted as one, since it is the facts that matter here.
const summary = computed(() => missSummaryOf(answers.map((answer) => ({ ...answer, studentId: '' }))))
const sums = computed(() => claims.filter(({ outcome }) => outcome === 'right' || outcome === 'wrong'))
</script>

<template>
  <section class="box stack" aria-labelledby="teams">
    <h2 id="teams">{{ $t('lesson.summary.teams') }}</h2>
    <p v-if="summary.score.outOf > 0">{{ $t('lesson.summary.teamFacts', { score: scoreText(summary.score) }) }}</p>
    <p v-if="sums.length > 0">
      {{
        $t('lesson.summary.teamSums', {
          score: scoreText({ right: sums.filter(({ outcome }) => outcome === 'right').length, outOf: sums.length }),
        })
      }}
    </p>
    <ul v-if="summary.missed.length > 0">
      <li v-for="{ fact, by } in summary.missed" :key="fact">
        <strong>{{ equationText(fact) }}</strong>
        {{ by.flatMap(({ misses }) => misses.map(responseText)).join($t('common.listSeparator')) }}
      </li>
    </ul>
    <p class="quiet">{{ $t('lesson.summary.teamsNote') }}</p>
  </section>
</template>
