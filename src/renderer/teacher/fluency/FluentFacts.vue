<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales'
import { fluentFigureOf, paceFigureOf } from '../../ui/fluency/wording'
import KeyFigures from '../../ui/progress/KeyFigures.vue'
import type { FluentChild } from './figures'

const { child } = defineProps<{ child: FluentChild }>()

const isSpeedOff = computed(() => child.student.quickMs === null)
const figures = computed(() => [
  fluentFigureOf(child.fluency),
  ...(isSpeedOff.value ? [] : [paceFigureOf(child.fluency.pace)]),
])
const notes = computed(() => {
  const { slow, untimed } = child.fluency
  return [
    t(isSpeedOff.value ? 'fluency.speedOffNote' : 'fluency.fluentNote'),
    slow > 0 && t('fluency.slow', slow),
    untimed > 0 && t('fluency.untimed', untimed),
  ].filter(Boolean)
})
</script>

<template>
  <KeyFigures :figures />
  <p class="quiet">{{ notes.join(' ') }}</p>
</template>
