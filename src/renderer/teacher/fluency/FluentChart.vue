<script setup lang="ts">
import { call } from '../../bridge'
import { t } from '../../locales'
import { dayText } from '../../locales/format'
import DayChart from '../../ui/fluency/DayChart.vue'
import { useLoaded } from '../../ui/loaded'

const { classId, studentId } = defineProps<{ classId: string; studentId: string }>()

const points = useLoaded(async () =>
  (await call('fluency.overTime', { classId, studentId })).map(({ day, fluent }) => ({
    day,
    value: fluent,
    label: t('fluency.fluentPoint', { day: dayText(day), n: fluent }),
  })),
)
</script>

<template>
  <template v-if="points && points.length > 1">
    <h4>{{ $t('fluency.overTime') }}</h4>
    <DayChart :name="$t('fluency.overTime')" :points :width="400" :height="170" />
  </template>
</template>
