<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '../../../api/paper'
import { missSummaryOf } from '../../../core/learning/miss-summary'
import { responsesOn, tallyOf } from '../../../core/paper/marks'
import MissSummary from '../../ui/progress/MissSummary.vue'
import { tallyText } from './wording'

const { sheets } = defineProps<{ sheets: Sheet[] }>()

const responses = computed(() =>
  sheets.flatMap(({ student, questions, marked }) =>
    marked ? responsesOn(questions, marked.marks).map((response) => ({ ...response, studentId: student.id })) : [],
  ),
)
const total = computed(() => ({
  marked: sheets.filter(({ marked }) => marked).length,
  all: sheets.length,
  tally: tallyText(tallyOf(responses.value)),
}))
</script>

<template>
  <div class="box stack">
    <h2>{{ $t('marking.allDone') }}</h2>
    <p>{{ $t('marking.total', total) }} {{ $t('marking.toCorrect') }}</p>
    <MissSummary
      v-if="responses.length > 0"
      :summary="missSummaryOf(responses)"
      :students="sheets.map(({ student }) => student)"
    />
  </div>
</template>
