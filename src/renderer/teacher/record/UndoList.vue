<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import AppButton from '../../ui/AppButton.vue'

defineProps<{ title: string; entries: { id: string; text: string }[]; undo: (id: string) => Promise<void> }>()
</script>

<template>
  <section v-if="entries.length > 0" class="box" :aria-label="title">
    <h2>{{ title }}</h2>
    <ul>
      <li v-for="{ id, text } in entries" :key="id">
        {{ text }}
        <AppButton tone="quiet" :icon="Undo2" @click="undo(id)">{{ $t('desk.undo') }}</AppButton>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  max-height: 10rem;
  overflow-y: auto;
}

li {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  justify-content: space-between;
}
</style>
