<script setup lang="ts">
import SheetSection from '../SheetSection.vue'

/** Facts with what the child gave for each. The slot is a sentence above them. */
defineProps<{ title: string; facts: { line: string; mistakes: string }[]; most: number }>()
</script>

<template>
  <SheetSection :title :shown="most" :all="facts.length">
    <p class="note"><slot /></p>
    <ul>
      <li v-for="{ line, mistakes } in facts.slice(0, most)" :key="line">
        <strong>{{ line }}</strong> <span class="note two-lines">{{ mistakes }}</span>
      </li>
    </ul>
  </SheetSection>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 2mm 4mm;
  margin-top: 1.6mm;
  line-height: 1.15;
}

.note {
  color: var(--ink-soft);
  font-size: 8.5pt;
}
</style>
