<script setup lang="ts">
import { computed } from 'vue'
import type { TableSlide } from '../../../../core/lesson/table-slides'
import { range } from '../../../../core/lists'

/** A stick in bands of one lot each, with a tag for the multiple at the end of each band. */
const { slide } = defineProps<{ slide: TableSlide }>()

/** The place that the one in focus is worked out from. */
const from = computed(() => (slide.focus && 'of' in slide.focus.link ? slide.focus.link.of : null))
</script>

<template>
  <ol class="stick" :aria-label="$t('tableSlides.looks.stick')">
    <li
      v-for="lots in range(0, slide.upTo)"
      :key="lots"
      :class="{ focus: lots === slide.focus?.lots, from: lots === from, wide: slide.table * slide.upTo > 100 }"
    >
      <strong v-if="lots === 0 || slide.shown.includes(lots)" class="tag">{{ lots * slide.table }}</strong>
      <strong v-else class="tag covered">{{
        lots === slide.focus?.lots || !slide.focus ? $t('common.question') : ''
      }}</strong>
      <span class="mark" aria-hidden="true" />
      <span class="lots">{{ $t('tableSlides.lots', { lots }) }}</span>
    </li>
  </ol>
</template>

<style scoped>
.stick {
  display: flex;
}

li {
  position: relative;
  display: grid;
  flex: 1;
  grid-template: 4.8rem 5.4rem auto / minmax(0, 1fr);
  justify-items: center;
  min-width: 0;
  font-size: 2.5rem;

  &.wide {
    font-size: 1.95rem;
  }

  /* The band that ends at this mark. */
  & + &::before {
    position: absolute;
    inset: 6rem 50% auto -50%;
    height: 3.2rem;
    border-block: 0.2rem solid var(--ink);
    background: var(--teal);
    content: '';
  }

  &:nth-child(odd)::before {
    background: var(--sun);
  }
}

.mark {
  z-index: 1;
  width: 0.2rem;
  background: var(--ink);
}

.tag {
  display: grid;
  place-items: center;
  width: 94%;
  border: 0.2rem solid var(--teal);
  border-radius: var(--radius-m);
  background: white;
}

.covered {
  border: 0.15rem dashed var(--line-strong);
  background: none;
  color: var(--ink-soft);
}

.from .tag {
  border-width: 0.35rem;
  background: var(--teal-pale);
}

.focus .tag {
  border: 0.3rem solid var(--ink);
  background: var(--sun);
  color: var(--ink);
}

.lots {
  color: var(--ink-soft);
  font-size: 1.7rem;
  font-weight: bold;
}
</style>
