<script setup lang="ts">
import type { Band } from '../../../core/learning/fact-state'
import FactMark from './FactMark.vue'

/** `few` marks a state that rests on one or two answers. `slow` puts the hourglass in place of the state's mark. */
defineProps<{ band: Band; few?: boolean; slow?: boolean }>()
</script>

<template>
  <span class="tile band" :class="[band, { few }]">
    <FactMark :name="slow ? 'slow' : band" />
    <slot />
  </span>
</template>

<style scoped src="./state-tile.css"></style>
