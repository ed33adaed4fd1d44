<script setup lang="ts">
import { computed } from 'vue'
import { textWidthEm } from './text-width'

/** A name in bold. A long one shrinks, or takes two lines, rather than break inside a word. */
const { name } = defineProps<{ name: string }>()
const widths = computed(() => ({
  '--whole': textWidthEm(name, 'bold'),
  '--widest-word': Math.max(
    ...name
      .replaceAll('-', '- ')
      .split(' ')
      .map((word) => textWidthEm(word, 'bold')),
  ),
}))
</script>

<template>
  <span class="room" :style="widths"
    ><span class="two-lines">{{ name }}</span></span
  >
</template>

<style scoped>
.room {
  display: block;
  width: calc(var(--whole) * 1.04em);
  max-width: 100%;
  font-weight: bold;
}

.two-lines {
  /* A guess, for a browser that cannot measure the room. */
  --room: 6em;
  --on-one-line: calc(var(--room) / var(--whole));
  --on-two-lines: min(var(--room) / var(--widest-word), max(0.6em, var(--text-m)));
  font-size: clamp(0.68rem, max(var(--on-one-line), var(--on-two-lines)), 1em);
}

@supports (container-type: inline-size) {
  .room {
    container-type: inline-size;
  }

  .two-lines {
    --room: 97cqi;
  }
}
</style>
