<script setup lang="ts">
defineProps<{ code: string }>()
</script>

<template>
  <span class="sheet-code">{{ code }}</span>
</template>

<style scoped>
.sheet-code {
  flex: none;
  padding: 0.1em 0.5em;
  border: 0.07em solid var(--line-strong);
  border-radius: 0.35em;
  font-weight: bold;
  letter-spacing: 0.07em;
  white-space: nowrap;
}
</style>
