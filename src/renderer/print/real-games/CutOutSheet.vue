<script setup lang="ts">
import type { Paper } from '../../../api/settings'
import PaperSheet from '../PaperSheet.vue'
import CutOutNote from './CutOutNote.vue'

/** Cards that share their edges, so that one cut parts two. They are the same size on A4 and on Letter. */
defineProps<{ paper: Paper; note: string; pageLabel: string; columns: number; rows: number }>()
</script>

<template>
  <PaperSheet :paper bare>
    <div class="cut-outs">
      <CutOutNote :text="note"
        ><span class="push">{{ pageLabel }}</span></CutOutNote
      >
      <ul :style="{ '--columns': columns, '--rows': rows }">
        <slot />
      </ul>
    </div>
  </PaperSheet>
</template>

<style scoped>
.cut-outs {
  width: 188mm;
  margin: auto;
}

ul {
  display: grid;
  grid: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
  height: 250mm;
}

ul > :deep(li) {
  margin: 0 -1px -1px 0;
  border: 1px solid var(--line-strong);
}
</style>
