<script setup lang="ts">
import { computed } from 'vue'
import { picturesOf } from './pictures'

/** A whole number, written in animals. Their height comes from `--animal-height`. */
const { value } = defineProps<{ value: number }>()

const pictures = computed(() => picturesOf(value))
</script>

<template>
  <span class="animal-number" role="img" :aria-label="String(value)">
    <img v-for="(picture, place) in pictures" :key="place" :src="picture" alt="" draggable="false" />
  </span>
</template>

<style scoped>
.animal-number {
  display: inline-flex;
  flex: none;
}

img {
  height: var(--animal-height, 4rem);
  aspect-ratio: 3 / 4;
}
</style>
