<script setup lang="ts">
import { computed } from 'vue'
import { boldWidthEm } from './text-width'

/** Fills the room that it is given, and makes a long name smaller rather than break it inside a word. */
const { name } = defineProps<{ name: string }>()

const widest = computed(() => Math.max(...name.split(/(?<=[ -])/).map(boldWidthEm)))
</script>

<template>
  <span class="room"
    ><span class="two-lines" :style="{ '--widest': widest }">{{ name }}</span></span
  >
</template>

<style scoped>
.room {
  flex: 1;
  width: 100%;
  container-type: inline-size;
}

.two-lines {
  font-size: clamp(0.7em, 97cqi / var(--widest), 1em);
}
</style>
