<script setup lang="ts">
import type { Progress } from '../../../../core/sittings/step'
import AnswerEntry from '../../play/AnswerEntry.vue'
import { useSitting } from '../../play/sitting'
import StepDots from '../../play/StepDots.vue'

/** A number to copy, which measures the child's typing. */
defineProps<{ number: number; progress: Progress }>()

const { answer } = useSitting()
</script>

<template>
  <section class="panel warm-up" :aria-label="$t('practice.warmUp')">
    <h2>{{ $t('practice.copy') }}</h2>
    <AnswerEntry :key="number" :prompt="$t('practice.copyAloud', { number })" :only="number" @answer="answer">
      <template #before
        ><span class="number">{{ number }}</span></template
      >
    </AnswerEntry>
    <StepDots v-bind="progress" />
  </section>
</template>

<style scoped>
.warm-up {
  display: grid;
  gap: var(--space-4);
  justify-items: center;
  width: 42rem;
}

h2 {
  font-size: var(--text-xl);
}

.number {
  padding: var(--space-1) var(--space-5);
  border-radius: var(--radius-l);
  background: var(--sun);
}
</style>
