<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string; text: string }>()
</script>

<template>
  <section class="box topic" :aria-label="title">
    <component :is="icon" class="icon" aria-hidden="true" />
    <div class="body">
      <h2>{{ title }}</h2>
      <p>{{ text }}</p>
      <slot />
      <div class="row actions"><slot name="actions" /></div>
    </div>
  </section>
</template>

<style scoped>
.topic {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-3);

  .icon {
    width: 1.6rem;
    height: 1.6rem;
    color: var(--teal);
  }
}

.body {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  overflow-wrap: anywhere;
}

.actions {
  margin-top: auto;
  padding-top: var(--space-1);
}
</style>
