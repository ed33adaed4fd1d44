<script setup lang="ts">
import type { StudentProgress } from '../../../api/records'
import type { FactKey } from '../../../core/facts/fact'
import { bandOf } from '../../../core/learning/fact-state'
import { missesIn } from '../../../core/learning/fact-summary'
import { summariesFor, type Progress } from '../../../core/learning/progress'
import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { factText, scoreText } from '../../locales/format'
import AvatarIcon from '../AvatarIcon.vue'
import BandBar from './BandBar.vue'
import { afterHelpText, stateText } from './fact-wording'
import { insteadOfMisses } from './miss-wording'
import StateTile from './StateTile.vue'

/**
 * A row for each student, with their most missed facts. The class page and the class overview both show it. With
 * `onOpen`, a child's score and each of those facts is a button.
 */
const { onOpen = undefined } = defineProps<{
  rows: StudentProgress[]
  isFiltered?: boolean
  onOpen?: (student: Student, fact?: FactKey) => void
}>()
defineSlots<{ name(props: { student: Student }): unknown }>()

const MOST_MISSED_SHOWN = 3

/** Misses first, and then time-outs. */
function troublesOf(progress: Progress) {
  return summariesFor(progress, [...new Set([...progress.missed, ...progress.timedOut])]).map((summary) => {
    const isMissed = progress.missed.includes(summary.fact)
    const missText = missesIn(summary.accuracy) > 0 ? scoreText(summary.accuracy) : t('progress.missedAfterHelp')
    return { summary, isMissed, counts: isMissed ? missText : t('uncounted.timed-out.short') }
  })
}

/** What the score leaves out. */
function besideScore(progress: Progress): string {
  if (progress.notAnswered > 0) return t('checks.notAnswered', { n: progress.notAnswered })
  return progress.accuracy.outOf === 0 || missesIn(progress.afterHelp) > 0 ? afterHelpText(progress) : ''
}
</script>

<template>
  <table class="table class-table">
    <thead>
      <tr>
        <th scope="col">{{ $t('progress.columns.student') }}</th>
        <th scope="col">{{ $t('progress.columns.facts') }}</th>
        <th scope="col">{{ $t('progress.columns.right') }}</th>
        <th scope="col">{{ $t('progress.columns.mostMissed') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ student, progress } in rows" :key="student.id">
        <th scope="row">
          <span class="student"><AvatarIcon :avatar="student.avatar" size="1.9em" /><slot name="name" :student /></span>
        </th>
        <td><BandBar :counts="progress.bands" /></td>
        <td class="score">
          <template v-if="progress.accuracy.outOf === 0">{{ $t('common.none') }}</template>
          <button v-else-if="onOpen" type="button" class="figure" @click="onOpen(student)">
            {{ scoreText(progress.accuracy) }}
          </button>
          <template v-else>{{ scoreText(progress.accuracy) }}</template>
          <span v-if="besideScore(progress)" class="counts">{{ besideScore(progress) }}</span>
        </td>
        <td v-for="troubles in [troublesOf(progress)]" :key="troubles.length">
          <ul v-if="troubles.length > 0" class="missed">
            <li
              v-for="{ summary, isMissed, counts } in troubles.slice(0, MOST_MISSED_SHOWN)"
              :key="summary.fact"
              :title="stateText(summary)"
            >
              <StateTile class="small" :band="bandOf(summary.state)" :slow="!isMissed" />
              <component
                :is="onOpen ? 'button' : 'span'"
                :class="{ figure: onOpen }"
                @click="onOpen?.(student, summary.fact)"
              >
                <strong>{{ factText(summary.fact) }}</strong>
                <span class="counts">{{ counts }}</span>
              </component>
            </li>
            <li v-if="troubles.length > MOST_MISSED_SHOWN" class="counts">
              {{ $t('progress.moreFacts', { n: troubles.length - MOST_MISSED_SHOWN }) }}
            </li>
          </ul>
          <span v-else class="counts">{{ insteadOfMisses(progress, isFiltered) }}</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.class-table {
  table-layout: fixed;

  th,
  td {
    padding: 0.3em 0.5em;
  }

  thead th {
    font-size: 0.9em;

    &:nth-child(1) {
      width: 24%;
    }

    &:nth-child(2) {
      width: 19%;
    }

    &:nth-child(3) {
      width: 19%;
    }
  }
}

.student {
  display: flex;
  gap: 0.5em;
  align-items: center;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

/* On two lines it is no higher than the avatar, so a printed page holds the rows that were planned for it. */
.score {
  line-height: 0.95;
  white-space: nowrap;

  .counts {
    display: block;
  }
}

.missed {
  display: grid;
  grid-template-columns: repeat(3, 1fr) 1.8em;
  align-items: center;
  line-height: 1.1;
  white-space: nowrap;

  li {
    display: flex;
    gap: 0.35em;
    align-items: center;
  }

  span.counts {
    display: block;
  }
}

.small {
  font-size: 0.75em;
}

.counts {
  color: var(--ink-soft);
  font-size: 0.87em;
}
</style>
