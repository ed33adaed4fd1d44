<script setup lang="ts">
import { resultOf, type Fact } from '../../core/facts/fact'
import { factText } from '../locales/format'

/** A question for the back of the room. Its answer is not in the page until it is shown. */
defineProps<{ fact: Fact; isAnswered: boolean }>()
</script>

<template>
  <p class="big-sum">
    {{ factText(fact) }} {{ $t('common.equals') }}
    <span v-if="isAnswered" class="result">{{ resultOf(fact) }}</span>
    <span v-else class="result open">{{ $t('common.question') }}</span>
  </p>
</template>

<style scoped>
.big-sum {
  font-size: var(--sum-size, 8.6rem);
  font-weight: bold;
  line-height: 1.15;
  white-space: nowrap;
}

.result {
  display: inline-block;
  min-width: 1.6em;
  padding-inline: 0.12em;
  border: 0.04em solid var(--sun-dark);
  border-radius: 0.2em;
  background: var(--sun);
  text-align: center;
  animation: pop var(--steady) var(--ease);
}

.open {
  border-style: dashed;
  background: var(--sun-pale);
  animation: none;
}
</style>
