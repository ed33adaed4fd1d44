<script setup lang="ts">
import { computed } from 'vue'
import type { StudentProgress } from '../../../api/records'
import { lastDayOf, notPractising, QUIET_DAYS } from '../../../core/learning/class-figures'
import { t } from '../../locales'
import { shortDayText, today } from '../../locales/format'
import ChildChip from './ChildChip.vue'

/** Who has not practised lately or, through a filter, who has no answer in it. */
const { rows, isNarrowed } = defineProps<{ rows: StudentProgress[]; isNarrowed: boolean }>()

const quiet = computed(() =>
  isNarrowed ? rows.filter(({ progress }) => !progress.days) : notPractising(rows, today()),
)
const title = computed(() => (isNarrowed ? t('glance.quietInFilter') : t('glance.quiet', { n: QUIET_DAYS })))
</script>

<template>
  <section class="box stack" :aria-label="title">
    <h2>{{ title }}</h2>
    <p v-if="quiet.length === 0" class="quiet">{{ $t('glance.nobodyQuiet') }}</p>
    <ul v-else class="row">
      <li v-for="row in quiet" :key="row.student.id" class="one-child">
        <ChildChip v-if="isNarrowed" :student="row.student" />
        <ChildChip v-else :student="row.student">
          {{ lastDayOf(row) ? $t('glance.lastOn', { day: shortDayText(lastDayOf(row)) }) : $t('glance.never') }}
        </ChildChip>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.stack {
  gap: var(--space-1);
}

.one-child {
  max-width: 100%;
}
</style>
