<script setup lang="ts">
defineProps<{ title: string; text: string }>()
</script>

<template>
  <section class="box empty">
    <h2>{{ title }}</h2>
    <p>{{ text }}</p>
    <slot />
  </section>
</template>

<style scoped>
.empty {
  display: grid;
  gap: var(--space-3);
  justify-items: center;
  padding: var(--space-6);
  text-align: center;
}

p {
  max-width: 34rem;
  color: var(--ink-soft);
}
</style>
