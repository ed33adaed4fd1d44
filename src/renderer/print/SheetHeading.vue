<script setup lang="ts">
import { useSchool } from '../ui/stores/school'
import { fitted } from './text-fit'

defineProps<{ kind: string; title: string; lines: string[]; withSchool?: boolean }>()

const school = useSchool()

const TITLE_BOX = { widthMm: 148, heightMm: 9.5, mostPoints: 22, weight: 'bold' } as const
</script>

<template>
  <header>
    <slot />
    <div>
      <p class="kind">
        {{ kind }}
        <span v-if="withSchool && school.settings.schoolName" class="school" dir="auto">{{
          school.settings.schoolName
        }}</span>
      </p>
      <h2 :style="fitted(title, TITLE_BOX, 1.15).style">{{ title }}</h2>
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

  & > div {
    flex: 1;
    min-width: 0;
  }
}

.kind {
  display: flex;
  gap: 6mm;
  justify-content: space-between;
  color: var(--teal);
  font-weight: bold;
  white-space: nowrap;
}

.school {
  overflow: hidden;
  color: var(--ink);
  text-overflow: ellipsis;
}

.lines {
  display: flex;
  gap: 6mm;
  color: var(--ink-soft);
  white-space: nowrap;

  /* A class's name can be any length. */
  & > :first-child {
    overflow: hidden;
    color: var(--ink);
    font-weight: bold;
    text-overflow: ellipsis;
  }
}
</style>
