<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '../../api/paper'
import { tallyOf } from '../../core/paper/marks'
import EmptyState from '../ui/EmptyState.vue'
import { tallyText } from './wording'

const { sheets } = defineProps<{ sheets: Sheet[] }>()

const marked = computed(() => sheets.filter((sheet) => sheet.marked))
const tally = computed(() =>
  tallyOf(
    marked.value.flatMap(({ questions }) => questions),
    marked.value.flatMap((sheet) => sheet.marked?.marks ?? []),
  ),
)
</script>

<template>
  <EmptyState
    :title="$t('marking.allDone')"
    :text="$t('marking.total', { marked: marked.length, all: sheets.length, tally: tallyText(tally) })"
  >
    <p class="quiet">{{ $t('marking.toCorrect') }}</p>
  </EmptyState>
</template>
