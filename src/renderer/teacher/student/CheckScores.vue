<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { CheckResult } from '../../../api/records'
import { call } from '../../bridge'
import { t } from '../../locales'
import { dayText, scoreText } from '../../locales/format'
import { useLoaded } from '../../ui/loaded'

/** A child's checks over time, newest first, each as a bar of its share right. */
const { studentId } = defineProps<{ studentId: string }>()

const checks = useLoaded(() => call('progress.checks', { studentId }))
const newestFirst = computed(() => checks.value?.toReversed() ?? [])

function detailsOf({ kind, wasPaused, asked, questionCount, notAnswered }: CheckResult): string {
  const hadClock = wasPaused || !kind.endsWith('untimed')
  return [
    t(`check.kinds.${kind}`),
    wasPaused && t('check.scores.paused'),
    notAnswered > 0 && t(hadClock ? 'check.scores.timedOut' : 'check.scores.notAnswered', { n: notAnswered }),
    asked < questionCount && t('check.scores.stopped', { asked, all: questionCount }),
  ]
    .filter(Boolean)
    .join(t('common.listSeparator'))
}
</script>

<template>
  <section v-if="newestFirst.length > 0" class="box" :aria-label="$t('check.scores.title')">
    <h3>{{ $t('check.scores.title') }}</h3>
    <ul tabindex="0" :aria-label="$t('check.scores.list')">
      <li v-for="check in newestFirst" :key="check.id">
        <span>{{ dayText(check.day) }}</span>
        <span class="bar" aria-hidden="true"
          ><i :style="{ width: `${(100 * check.right) / check.questionCount}%` }"
        /></span>
        <RouterLink class="figure" :to="{ name: 'summary', params: { occasionId: check.id } }"
          ><strong>{{ scoreText({ right: check.right, outOf: check.asked }) }}</strong></RouterLink
        >
        <span class="quiet details">{{ detailsOf(check) }}</span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  max-height: 19rem;
  padding-bottom: var(--space-1);
  overflow-y: auto;
}

li {
  display: grid;
  grid-template-columns: 6.8rem 1fr 4.4rem;
  column-gap: var(--space-2);
  align-items: center;
  margin-top: var(--space-1);
  line-height: 1.2;
}

.bar {
  height: 0.8rem;
  border-radius: var(--radius-s);
  background: var(--track);

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--teal);
  }
}

.details {
  grid-column: 1 / -1;
}
</style>
