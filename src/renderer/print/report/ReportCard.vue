<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <section class="card">
    <h3>{{ title }}</h3>
    <slot />
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  padding: 2mm 3.2mm;
  border: 0.3mm solid var(--water-deep);
  border-radius: 3mm;
  font-size: 9pt;
  line-height: 1.2;
}

h3 {
  color: var(--teal-dark);
  font-size: 10.5pt;
}
</style>
