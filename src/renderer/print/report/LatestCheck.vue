<script setup lang="ts">
import { computed } from 'vue'
import type { CheckResult } from '../../../api/records'
import { dayText, shortDayText } from '../../locales/format'
import ReportCard from './ReportCard.vue'

/** `checks` are finished ones, oldest first. */
const { checks } = defineProps<{ checks: CheckResult[] }>()

const latest = computed(() => checks.at(-1))
/** Only a check of the same kind and length can be compared with it. */
const earlier = computed(() =>
  checks.slice(0, -1).findLast(({ kind, asked }) => kind === latest.value?.kind && asked === latest.value.asked),
)
</script>

<template>
  <ReportCard :title="$t('report.check.title')">
    <template v-if="latest">
      <p class="score">
        <strong>{{ latest.right }}</strong> {{ $t('report.check.outOf', { n: latest.asked }) }}
      </p>
      <p>{{ $t(`report.check.kinds.${latest.kind}`) }}</p>
      <p class="note">{{ dayText(latest.day) }}</p>
      <p v-if="earlier && earlier.right < latest.right" class="earlier">
        {{ $t('report.check.up', { right: earlier.right, day: shortDayText(earlier.day) }) }}
      </p>
    </template>
    <p v-else class="note none">{{ $t('report.check.none') }}</p>
  </ReportCard>
</template>

<style scoped>
.score strong {
  font-size: 24pt;
}

.note {
  color: var(--ink-soft);
}

.none {
  margin-top: 1mm;
}

.earlier {
  margin-top: auto;
  font-weight: bold;
}
</style>
