<script setup lang="ts">
import { computed } from 'vue'
import type { StudentProgress } from '../../../core/learning/progress'
import type { Report } from '../../../core/learning/report'
import StarShape from '../StarShape.vue'
import { fitted } from '../text-fit'
import { openingOf } from './report-words'

const { row, report } = defineProps<{ row: StudentProgress; report: Report }>()

const opening = computed(() => {
  const { headline, lines, caveat } = openingOf(row, report)
  const more = [...lines, caveat].join(' ').trim()
  return [
    { text: headline, ...fitted(headline, { widthMm: 154, heightMm: 9.5, mostPoints: 16, weight: 'bold' }, 1.15) },
    { text: more, ...fitted(more, { widthMm: 154, heightMm: 9.4, mostPoints: 10.5 }) },
  ].filter(({ text }) => text)
})
</script>

<template>
  <section class="news">
    <StarShape />
    <div>
      <p v-for="{ text, style } in opening" :key="text" :style>{{ text }}</p>
    </div>
  </section>
</template>

<style scoped>
.news {
  display: flex;
  flex: none;
  gap: 4mm;
  align-items: center;
  height: 20mm;
  padding-inline: 4mm;
  border-radius: 3mm;
  background: var(--sun-pale);
}

svg {
  width: 11mm;
}

p:first-child {
  font-weight: bold;
}
</style>
