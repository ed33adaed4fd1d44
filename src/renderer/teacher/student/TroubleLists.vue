<script setup lang="ts">
import { computed } from 'vue'
import type { FactKey } from '../../../core/facts/fact'
import { summariesFor, troubleOf, type Progress } from '../../../core/learning/progress'
import { t } from '../../locales'
import { accuracyLine, timeOutLine } from '../../ui/progress/fact-wording'
import { insteadOfMisses } from '../../ui/progress/miss-wording'
import { mistakesText, otherSlipsLine } from '../../ui/progress/wording'
import { useDesk } from '../results/desk-context'
import MissList from './MissList.vue'

/** A child's misses, time-outs, slow facts and other slips, in that order. */
const { progress } = defineProps<{ progress: Progress }>()
const emit = defineEmits<{ open: [fact: FactKey] }>()

const MOST_MISTAKES = 4

const { isFiltered } = useDesk()
const slow = computed(() => progress.toWorkOn.filter((fact) => troubleOf(progress, fact) === 'slow'))

const missNote = computed(() => {
  if (progress.missed.length > 0) return ''
  return progress.days || isFiltered.value ? insteadOfMisses(progress, isFiltered.value) : t('progress.nothingCounted')
})
</script>

<template>
  <MissList
    v-if="progress.missed.length > 0 || progress.timedOut.length === 0"
    :title="$t('progress.missedMost')"
    :summaries="summariesFor(progress, progress.missed)"
    :lines-of="(one) => [accuracyLine(one), mistakesText(one, true, MOST_MISTAKES)]"
    :note="missNote"
    with-state
    @open="emit('open', $event)"
  />
  <MissList
    v-if="progress.timedOut.length > 0"
    :title="$t('progress.timedOut')"
    :summaries="summariesFor(progress, progress.timedOut)"
    :lines-of="(one) => [timeOutLine(one)]"
    :note="$t('progress.timedOutNote')"
    slow
    with-state
    @open="emit('open', $event)"
  />
  <MissList
    v-if="slow.length > 0"
    :title="$t('progress.slow')"
    :summaries="summariesFor(progress, slow)"
    :lines-of="(one) => [accuracyLine(one)]"
    :note="$t('progress.slowNote')"
    slow
    with-state
    @open="emit('open', $event)"
  />
  <MissList
    v-if="progress.otherSlips.length > 0"
    :title="$t('progress.otherSlips')"
    :summaries="summariesFor(progress, progress.otherSlips)"
    :lines-of="(one) => [otherSlipsLine(one), mistakesText(one, false, MOST_MISTAKES)]"
    :note="$t('progress.otherSlipsNote')"
    @open="emit('open', $event)"
  />
</template>
