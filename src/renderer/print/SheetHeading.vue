<script setup lang="ts">
defineProps<{ kind: string; title: string; lines: string[] }>()
</script>

<template>
  <header>
    <slot />
    <div>
      <p class="kind">{{ kind }}</p>
      <h2 :class="{ long: title.length > 34, longest: title.length > 80 }">{{ title }}</h2>
      <p class="lines">
        <span v-for="line in lines" :key="line">{{ line }}</span>
      </p>
    </div>
  </header>
</template>

<style scoped>
header {
  display: flex;
  gap: 5mm;
  align-items: center;
  overflow-wrap: anywhere;
}

.kind {
  color: var(--teal);
  font-weight: bold;
}

h2 {
  font-size: 22pt;
  line-height: 1.15;
}

.long {
  font-size: 14pt;
}

.longest {
  font-size: 10.5pt;
}

.lines {
  display: flex;
  flex-wrap: wrap;
  gap: 0 6mm;
  color: var(--ink-soft);

  & > :first-child {
    color: var(--ink);
    font-weight: bold;
  }
}
</style>
