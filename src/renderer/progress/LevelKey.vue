<script setup lang="ts">
import { ENOUGH_FOR_A_CLASS, LEVEL_FLOORS, LEVELS } from '../../core/learning/class-figures'
import LevelTile from './LevelTile.vue'
</script>

<template>
  <ul class="row level-key" :aria-label="$t('progress.key')">
    <li v-for="level in LEVELS" :key="level" class="row">
      <LevelTile :level />{{ $t(`levels.${level}`, { ...LEVEL_FLOORS, enough: ENOUGH_FOR_A_CLASS }) }}
    </li>
  </ul>
</template>

<style scoped>
.level-key {
  gap: 0.4em 0.7em;
}

li {
  gap: 0.3em;
}
</style>
