<script setup lang="ts">
import { vFocus } from '../../ui/focus'
import type { ActivityEntry } from '../play/activity'

defineProps<{ activities: ActivityEntry[] }>()
const emit = defineEmits<{ choose: [id: string] }>()
</script>

<template>
  <div class="activities">
    <button
      v-for="({ id, cover }, index) in activities"
      :key="id"
      v-focus="index === 0"
      type="button"
      class="panel activity"
      @click="emit('choose', id)"
    >
      <span class="cover" aria-hidden="true"><component :is="cover" /></span>
      <strong>{{ $t(`${id}.name`) }}</strong>
      <span>{{ $t(`${id}.tagline`) }}</span>
    </button>
  </div>
</template>

<style scoped>
.activities {
  display: flex;
  gap: var(--space-3);
  justify-content: center;
  width: 100%;
  padding-inline: var(--space-3);
}

.activity {
  display: grid;
  justify-items: center;
  flex: 0 1 14.5rem;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  min-width: 0;
  padding: var(--space-2) var(--space-2) var(--space-4);
  transition: translate var(--quick);

  &:hover {
    translate: 0 -0.3rem;
  }

  strong {
    color: var(--teal-dark);
    font-size: var(--text-xl);
  }
}

.cover {
  display: grid;
  place-content: center;
  width: 100%;
  height: 10rem;
  margin-bottom: var(--space-2);
  border-radius: 1rem;
  background: var(--leaf-pale);
}

@media screen and (max-width: 62em) {
  .activities {
    flex-wrap: wrap;
  }
}
</style>
