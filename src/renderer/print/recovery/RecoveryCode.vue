<script setup lang="ts">
defineProps<{ code: string }>()
</script>

<template>
  <p class="code">{{ code }}</p>
</template>

<style scoped>
.code {
  padding: 0.7em 0.3em;
  border: 0.1rem dashed var(--line-strong);
  border-radius: var(--radius-m);
  background: white;
  font-size: 1.7em;
  font-weight: bold;
  letter-spacing: 0.06em;
  text-align: center;
  user-select: all;
}
</style>
