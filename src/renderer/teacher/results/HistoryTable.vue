<script setup lang="ts" generic="Entry extends { id: string; day: string; timeMs: number }">
import { momentText } from '../../ui/progress/wording'

/** Rows of a log, newest first. The first column is the time, and the slot gives the other cells. */
defineProps<{ entries: Entry[]; label: string; columns: string[] }>()
defineSlots<{ default(props: { entry: Entry }): unknown }>()
</script>

<template>
  <div class="history" tabindex="0" role="group" :aria-label="label">
    <table class="table">
      <thead>
        <tr>
          <th v-for="column in columns" :key="column" scope="col">{{ column }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="entry in entries.toReversed()" :key="entry.id">
          <td>{{ momentText(entry) }}</td>
          <slot :entry />
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.history {
  max-height: 60vh;
  overflow-y: auto;
  font-size: var(--text-s);
}

.history :deep(.unbroken) {
  white-space: nowrap;
}

.history :deep(.right) {
  color: var(--leaf);
  font-weight: bold;
}

.history :deep(:is(.wrong, .dont-know)) {
  color: var(--berry);
  font-weight: bold;
}
</style>
