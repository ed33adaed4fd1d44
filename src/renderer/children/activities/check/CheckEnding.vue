<script setup lang="ts">
import { computed } from 'vue'
import type { Score } from '../../../../core/sittings/check'
import { t } from '../../../locales'
import { equationText } from '../../../locales/format'
import { vFocus } from '../../../ui/focus'

/** The end of a check. Others may be looking, so a low score is never the headline. */
const { right, all, toLearn } = defineProps<Score & { isPausedOften: boolean }>()

const isHigh = right * 2 >= all

const words = computed(() => {
  if (toLearn.length === 0) return t('check.allRight')
  const next = t(toLearn.length < all - right ? 'check.fewToLearn' : 'check.toLearn', toLearn.length)
  return isHigh || right === 0 ? next : `${t('check.someRight', right)} ${next}`
})
</script>

<template>
  <h2 v-focus tabindex="-1">{{ isHigh ? $t('check.score', { right, all }) : $t('check.keptGoing') }}</h2>
  <p>{{ words }}</p>
  <ul v-if="toLearn.length > 0">
    <li v-for="(fact, place) in toLearn" :key="place">
      {{ equationText(fact) }}
    </li>
  </ul>
  <p v-if="isPausedOften" class="note">{{ $t('check.pausedOften') }}</p>
</template>

<style scoped>
.note {
  color: var(--ink-soft);
  font-size: var(--text-m);
}

h2 {
  color: var(--teal-dark);
  font-size: var(--text-2xl);
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  justify-content: center;
}

li {
  width: 7.4em;
  border-radius: var(--radius-m);
  background: var(--sun-pale);
  font-size: calc(var(--text-l) * 1.1);
  font-weight: bold;
  line-height: 1.8;
}
</style>
