<script setup lang="ts">
import type { Timing } from '../../../core/learning/speed'
import type { ShownQuestion } from '../../../core/learning/typed-response'
import { numberToBeCopied } from '../../../core/misreading'
import { factText } from '../../locales/format'
import AnswerEntry from './AnswerEntry.vue'

/** One question from memory. The slot holds the other button, such as "I don't know". */
const { limitMs = null } = defineProps<{
  question: ShownQuestion
  number: number
  limitMs?: number | null
  isSecret?: boolean
}>()
const emit = defineEmits<{ answer: [typed: number, timing: Timing]; blank: [] }>()
</script>

<template>
  <section class="panel question-panel" :aria-label="$t('sitting.question')">
    <AnswerEntry
      :prompt="$t(`sitting.${question.kind}Aloud`, { ...question })"
      :number
      :limit-ms
      :is-secret
      :copied="numberToBeCopied(question)"
      @answer="(typed, timing) => emit('answer', typed, timing)"
      @blank="emit('blank')"
    >
      <template #before>
        <span v-if="question.kind === 'recall'">{{ factText(question) }} {{ $t('common.equals') }}</span>
        <span v-else-if="question.kind === 'divide'"
          >{{ $t('division.fact', { dividend: question.result, a: question.a }) }} {{ $t('common.equals') }}</span
        >
        <span v-else>{{ question.a }} {{ $t('common.times') }}</span>
      </template>
      <template v-if="question.kind === 'reverse'" #after>
        <span>{{ $t('common.equals') }} {{ question.result }}</span>
      </template>
      <slot />
    </AnswerEntry>
  </section>
</template>

<style scoped>
.question-panel {
  width: 42rem;
  padding-block: var(--space-6);
}
</style>
