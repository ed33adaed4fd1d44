<script setup lang="ts">
import { computed } from 'vue'
import type { PacePoint } from '../../../core/learning/fluency'
import { t } from '../../locales'
import { secondsText, spanText } from '../../locales/format'
import DayChart from './DayChart.vue'

const { pace, isOfClass } = defineProps<{ pace: PacePoint[]; width: number; isOfClass?: boolean }>()

const points = computed(() =>
  pace.map((point) => {
    const words = { period: spanText(point), seconds: secondsText(point.medianMs), n: point.count }
    const label = t(isOfClass ? 'fluency.classPacePoint' : 'fluency.pacePoint', words, point.count)
    return { day: point.from, value: point.medianMs / 1000, label }
  }),
)
</script>

<template>
  <template v-if="points.length > 0">
    <DayChart :name="$t('fluency.pace')" :points :width :height="170" />
    <p class="quiet">{{ $t(isOfClass ? 'fluency.classPaceNote' : 'fluency.paceNote') }}</p>
  </template>
  <p v-else class="quiet">{{ $t('fluency.noPace') }}</p>
</template>
