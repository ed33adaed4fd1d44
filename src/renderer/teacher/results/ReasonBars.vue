<script setup lang="ts">
import { computed } from 'vue'
import { REASONS, type Causes, type Reason } from '../../../core/learning/habits'
import { sumOf } from '../../../core/lists'
import { i18n } from '../../locales'

/** Counted misses by their likely cause. */
const { reasons } = defineProps<{ reasons: Causes['reasons'] }>()
const emit = defineEmits<{ open: [reason: Reason] }>()

const total = computed(() => sumOf(REASONS, (reason) => reasons[reason]))
const found = computed(() =>
  REASONS.filter((reason) => reasons[reason] > 0).sort((one, other) => reasons[other] - reasons[one]),
)
const most = computed(() => Math.max(...Object.values(reasons)))
</script>

<template>
  <ul>
    <li v-for="reason in found" :key="reason">
      <button type="button" class="figure-row" @click="emit('open', reason)">
        <span class="name">
          {{ $t(`reasons.${reason}.name`) }}
          <span v-if="i18n.global.te(`reasons.${reason}.example`)" class="quiet example">{{
            $t('causes.like', { example: $t(`reasons.${reason}.example`) })
          }}</span>
        </span>
        <strong>{{ $t('causes.share', { n: reasons[reason], total }) }}</strong>
        <span class="bar" aria-hidden="true" :style="{ width: `${(100 * reasons[reason]) / most}%` }" />
      </button>
    </li>
  </ul>
</template>

<style scoped>
.figure-row {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.1rem var(--space-2);
  font-size: var(--text-s);
}

.example {
  font-size: var(--text-xs);
  white-space: nowrap;
}

.bar {
  grid-column: 1 / -1;
  min-width: 0.2rem;
  height: 0.45rem;
  border-radius: var(--radius-s);
  background: var(--teal);
}
</style>
