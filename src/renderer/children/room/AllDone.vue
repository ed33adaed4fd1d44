<script setup lang="ts">
import AnimalNumber from '../../ui/animals/AnimalNumber.vue'
import { vFocus } from '../../ui/focus'
import RiverScene from '../../ui/RiverScene.vue'
</script>

<template>
  <RiverScene>
    <section class="panel done">
      <AnimalNumber :value="8" aria-hidden="true" />
      <h1 v-focus data-aloud tabindex="-1">{{ $t('everyone.allDone') }}</h1>
      <p>{{ $t('room.eyesOnMe.title') }}</p>
    </section>
  </RiverScene>
</template>

<style scoped>
.done {
  --animal-height: 10rem;
  display: grid;
  gap: var(--space-3);
  justify-items: center;
  width: 30rem;
  margin: auto;
  padding: var(--space-6);
  font-size: var(--text-xl);
}

h1 {
  color: var(--teal-dark);
  font-size: var(--text-2xl);
}
</style>
