<script setup lang="ts">
defineProps<{ done: number; all: number }>()
</script>

<template>
  <div class="dots" role="img" :aria-label="$t('sitting.steps', { done, all })">
    <i v-for="step in all" :key="step" :class="{ done: step <= done }" />
  </div>
</template>

<style scoped>
.dots {
  display: flex;
  gap: 0.3rem;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-pill);
  background: var(--paper);
}

i {
  width: 0.8rem;
  height: 0.8rem;
  border: 0.12rem solid var(--teal);
  border-radius: 50%;
}

.done {
  background: var(--teal);
}
</style>
