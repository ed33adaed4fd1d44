<script setup lang="ts">
import type { Paper } from '../../api/settings'
import { dateText } from '../locales/format'
import BrandMark from '../ui/BrandMark.vue'

/** One page, the same on screen and on paper. */
const { pageLabel = '' } = defineProps<{ paper: Paper; isSample: boolean; pageLabel?: string }>()
</script>

<template>
  <article class="sheet" :class="paper">
    <div class="content"><slot /></div>
    <footer>
      <BrandMark />
      <strong v-if="isSample">{{ $t('sample.onPaper') }}</strong>
      <span>{{ pageLabel }}</span>
      <span>{{ $t('report.printedOn', { date: dateText(new Date()) }) }}</span>
    </footer>
  </article>
</template>

<style scoped>
@page a4 {
  size: A4;
  margin: 0;
}

@page letter {
  size: letter;
  margin: 0;
}

/* The padding keeps everything clear of the strip at the edge that printers cannot reach. */
.sheet {
  display: grid;
  grid: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 3mm;
  padding: 14mm 16mm 12mm;
  background: white;
  font-size: 10.5pt;
  break-after: page;
  print-color-adjust: exact;

  &:last-child {
    break-after: auto;
  }
}

/* A shade under the paper's height, since rounding up would add a blank page. */
.a4 {
  width: 210mm;
  height: 296.5mm;
  page: a4;
}

.letter {
  width: 8.5in;
  height: 10.98in;
  page: letter;
}

.content {
  display: flex;
  flex-direction: column;
  gap: 4mm;
}

footer {
  display: flex;
  gap: 4mm;
  align-items: center;
  justify-content: space-between;
  padding-top: 2mm;
  border-top: 0.2mm solid var(--line-strong);
  color: var(--ink-soft);
  font-size: 8.5pt;
}
</style>
