<script setup lang="ts">
import AppDialog from '../../ui/AppDialog.vue'

/** Four numbered pictures. The slot `picture-N` draws the Nth. */
defineProps<{ steps: string[] }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <AppDialog :title="$t('game.howToPlay')" width="58rem" large @close="emit('close')">
    <ol>
      <li v-for="(step, index) in steps" :key="step">
        <div class="picture" aria-hidden="true"><slot :name="`picture-${index + 1}`" /></div>
        <p>
          <span class="number" aria-hidden="true">{{ index + 1 }}</span>{{ step }}
        </p>
      </li>
    </ol>
  </AppDialog>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-4) var(--space-5);
}

.picture {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  justify-content: center;
  height: 10.5rem;
  border-radius: var(--radius-l);
  background: linear-gradient(var(--water) 82%, var(--sand) 82% 87%, var(--grass) 87%);
  font-size: var(--text-2xl);
  font-weight: bold;
}

p {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  min-height: 3.4rem;
  margin-top: var(--space-2);
  font-size: var(--text-l);
}

.number {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.2rem;
  height: 2.2rem;
  border-radius: 50%;
  background: var(--teal);
  color: white;
  font-weight: bold;
}
</style>
