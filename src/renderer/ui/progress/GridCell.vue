<script setup lang="ts">
/** One square of a times-table grid. With `onOpen` it is a button, and with no label it is outside the set. */
const { label = undefined, onOpen = undefined } = defineProps<{ label?: string; onOpen?: () => void }>()
</script>

<template>
  <component
    :is="onOpen ? 'button' : 'div'"
    v-if="label"
    class="cell"
    :role="onOpen ? undefined : 'img'"
    :aria-label="label"
    :title="label"
    @click="onOpen?.()"
  >
    <slot />
  </component>
  <div v-else class="cell outside" />
</template>

<style scoped>
.cell {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  width: 100%;
  height: 100%;
  border-radius: 0.3em;
  container-type: inline-size;
}

button.cell:hover {
  filter: brightness(0.93);
}

.outside {
  background: #f1f1ec;
}
</style>
