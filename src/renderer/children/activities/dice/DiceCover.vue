<script setup lang="ts">
import PipDie from './PipDie.vue'
import TargetDie from './TargetDie.vue'
</script>

<template>
  <span class="throw">
    <PipDie :value="5" />
    <TargetDie class="target" :value="8" />
    <PipDie :value="3" :sides="3" />
  </span>
</template>

<style scoped>
.throw {
  --die-size: 2.5rem;
  display: flex;
  gap: var(--space-1);
  align-items: end;

  & > :first-child {
    rotate: -14deg;
  }

  & > :last-child {
    rotate: 12deg;
  }
}

.target {
  --die-size: 3.8rem;
  margin-bottom: 1rem;
}
</style>
