<script setup lang="ts">
import { Timer } from '@lucide/vue'
import { ref } from 'vue'
import { ANSWER_SECONDS } from '../../../../core/check/run'
import { onEverySecond } from '../../../ui/timer'

/** The seconds that a question has left, from when this is mounted. It keeps one calm colour to the end. */
const left = ref(ANSWER_SECONDS)

onEverySecond(() => (left.value = Math.max(1, left.value - 1)))
</script>

<template>
  <div class="time-left" role="timer" :aria-label="$t('check.timeLeft', left)">
    <Timer aria-hidden="true" />
    <i v-for="second in ANSWER_SECONDS" :key="second" :class="{ gone: second > left }" />
    <strong aria-hidden="true">{{ left }}</strong>
  </div>
</template>

<style scoped>
.time-left {
  display: flex;
  gap: 0.35rem;
  align-items: center;
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--paper);
  box-shadow: var(--shadow-s);
  color: var(--teal-dark);
  font-size: var(--text-xl);
}

i {
  width: 3rem;
  height: 0.9rem;
  border: 0.12rem solid var(--teal);
  border-radius: var(--radius-pill);
  background: var(--teal);
  transition: background var(--steady);
}

.gone {
  background: none;
}

strong {
  width: 1.1em;
  text-align: end;
}
</style>
