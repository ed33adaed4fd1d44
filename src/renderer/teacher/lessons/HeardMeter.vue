<script setup lang="ts">
import type { LessonState } from '../../../api/lessons'

/** How far the lesson is from hearing everyone. It names nobody. */
defineProps<{ state: LessonState }>()
</script>

<template>
  <div class="heard">
    <strong role="status">{{ $t('lesson.heard', { heard: state.heardCount, present: state.presentCount }) }}</strong>
    <span class="track" aria-hidden="true">
      <span :style="{ width: `${(100 * state.heardCount) / Math.max(1, state.presentCount)}%` }" />
    </span>
  </div>
</template>

<style scoped>
.heard {
  display: grid;
  gap: var(--space-1);
  min-width: 16rem;
}

.track {
  overflow: hidden;
  border-radius: var(--radius-pill);
  background: var(--track);

  span {
    display: block;
    height: 0.7rem;
    background: var(--teal);
    transition: width var(--steady) var(--ease);
  }
}
</style>
