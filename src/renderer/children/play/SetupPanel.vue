<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import AppButton from '../../ui/AppButton.vue'
import RiverScene from '../../ui/RiverScene.vue'

/** The sheet on which players are chosen. A `snug` one is only as large as what it holds. */
defineProps<{ title: string; snug?: boolean }>()
const emit = defineEmits<{ back: [] }>()
</script>

<template>
  <RiverScene>
    <section class="panel setup" :class="{ snug }">
      <header>
        <AppButton large :icon="ArrowLeft" :label="$t('common.back')" @click="emit('back')" />
        <h1 data-aloud>{{ title }}</h1>
        <slot name="header" />
      </header>
      <slot />
    </section>
  </RiverScene>
</template>

<style scoped>
.setup {
  display: grid;
  grid: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-3);
  width: min(66rem, 100% - 1.5rem);
  height: min(44rem, 100% - 1.5rem);
  margin: auto;
  padding: var(--space-4) var(--space-5);
}

.snug {
  gap: var(--space-5);
  width: fit-content;
  min-width: 38rem;
  height: auto;
}

header {
  display: flex;
  gap: var(--space-3);
  align-items: center;
}

h1 {
  flex: none;
  font-size: var(--text-2xl);
}
</style>
