<script setup lang="ts">
import { computed, ref } from 'vue'
import { typingTimeOf, type Timing, type TypingTime } from '../../../../core/learning/speed'
import { itemAt } from '../../../../core/lists'
import AnswerEntry from '../../play/AnswerEntry.vue'
import StepDots from '../../play/StepDots.vue'

/** Measures how long this child takes just to copy a number, so that typing is never taken for thinking. */
const emit = defineEmits<{ done: [typing: TypingTime] }>()

const NUMBERS = [24, 63, 18, 45, 72, 30, 56, 81, 27, 49]
const COPIES_NEEDED = 5

const shownCount = ref(0)
const copies = ref<TypingTime[]>([])
const number = computed(() => itemAt(NUMBERS, shownCount.value % NUMBERS.length))

// The first number includes reading what to do. After a slip or a pause there is no timing.
let isFair = false

function copied(_typed: number, { firstKeyMs, totalMs }: Timing) {
  if (isFair && firstKeyMs !== null && totalMs !== null) copies.value.push({ firstKeyMs, totalMs })
  isFair = true
  if (copies.value.length >= COPIES_NEEDED) emit('done', typingTimeOf(copies.value))
  else shownCount.value += 1
}
</script>

<template>
  <section class="panel warm-up" :aria-label="$t('practice.warmUp')">
    <h2>{{ $t('practice.copy') }}</h2>
    <AnswerEntry :key="shownCount" :prompt="$t('practice.copyAloud', { number })" :only="number" @answer="copied">
      <template #before
        ><span class="number">{{ number }}</span></template
      >
    </AnswerEntry>
    <StepDots :done="copies.length" :all="COPIES_NEEDED" />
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
