<script setup lang="ts">
import type { Paper } from '../../api/settings'
import { dateText } from '../locales/format'
import BrandMark from '../ui/BrandMark.vue'

/** One page, the same on screen and on paper. */
const { pageLabel = '' } = defineProps<{
  paper: Paper
  isSample?: boolean
  pageLabel?: string
  landscape?: boolean
  /** No footer, and the narrowest margin that printers can keep: for cards and certificates. */
  bare?: boolean
}>()
</script>

<template>
  <article class="sheet" :class="[paper, { landscape, bare }]">
    <div class="content"><slot /></div>
    <footer v-if="!bare">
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

@page a4-landscape {
  size: A4 landscape;
  margin: 0;
}

@page letter-landscape {
  size: letter landscape;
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
  /* Chromium then need not look for page breaks inside it, which takes a third of the time to make a PDF. */
  contain: strict;
  break-after: page;
  print-color-adjust: exact;

  &:last-child {
    break-after: auto;
  }
}

/* What moves on screen must not be caught halfway. */
.sheet :deep(*) {
  animation: none !important;
}

/* A shade under the paper's height, since rounding up would add a blank page. */
.a4 {
  width: 210mm;
  height: 296.5mm;
  page: a4;

  &.landscape {
    width: 297mm;
    height: 209.5mm;
    page: a4-landscape;
  }
}

.letter {
  width: 8.5in;
  height: 10.98in;
  page: letter;

  &.landscape {
    width: 11in;
    height: 8.48in;
    page: letter-landscape;
  }
}

.bare {
  gap: 0;
  padding: 10mm;
}

.content {
  display: flex;
  flex-direction: column;
  gap: var(--section-gap, 4mm);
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
