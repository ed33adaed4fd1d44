<script setup lang="ts">
import { computed } from 'vue'
import type { TableSlide } from '../../../../core/lesson/table-slides'
import { range } from '../../../../core/lists'
import { t } from '../../../locales'
import { factText } from '../../../locales/format'
import BigSum from '../../../ui/BigSum.vue'
import CountingStick from './CountingStick.vue'

/** A whole table, as a list or along a stick. A result that is covered is not in the page. */
const { slide } = defineProps<{ slide: TableSlide }>()

const prompt = computed(() => {
  const { focus, table, task } = slide
  if (!focus) return t(`tableSlides.tasks.${task}`)
  const { name, of = 0, by = 0 }: { name: string; of?: number; by?: number } = focus.link
  return t(`tableSlides.links.${name}`, { table, of: of * table, by: by * table })
})
</script>

<template>
  <div class="table-slide" :class="slide.look">
    <template v-if="slide.look === 'stick'">
      <h2>{{ prompt }}</h2>
      <CountingStick :slide />
      <div class="under">
        <BigSum
          v-if="slide.focus"
          :fact="{ a: slide.focus.lots, b: slide.table }"
          :is-answered="slide.shown.includes(slide.focus.lots)"
        />
        <p v-else>{{ $t('tableSlides.heading', { table: slide.table }) }}</p>
      </div>
    </template>
    <template v-else>
      <h2>
        {{ $t('tableSlides.heading', { table: slide.table }) }} <small>{{ prompt }}</small>
      </h2>
      <ol :style="{ '--rows': slide.upTo / 2 }">
        <li v-for="lots in range(1, slide.upTo)" :key="lots">
          <span>{{ factText({ a: lots, b: slide.table }) }} {{ $t('common.equals') }}</span>
          <strong v-if="slide.shown.includes(lots)">{{ lots * slide.table }}</strong>
          <strong v-else class="covered">{{ $t('common.question') }}</strong>
        </li>
      </ol>
    </template>
  </div>
</template>

<style scoped>
.table-slide {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  gap: var(--space-2);
  width: 100%;
  height: 100%;
}

h2 {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  color: var(--teal-dark);
  font-size: 2.8rem;

  small {
    color: var(--teal);
    font-size: 2.1rem;
  }
}

.stick {
  grid-template-rows: auto auto auto;
  align-content: space-around;

  h2 {
    justify-content: center;
    color: var(--teal);
    font-size: 3.8rem;
  }
}

.under {
  --sum-size: 5rem;
  display: grid;
  place-items: center;
  height: 8rem;
  font-size: 3rem;
  font-weight: bold;
}

ol {
  display: grid;
  grid: repeat(var(--rows), minmax(0, 1fr)) / 1fr 1fr;
  grid-auto-flow: column;
}

li {
  display: grid;
  grid-template-columns: 17rem 7.5rem;
  gap: var(--space-4);
  align-items: center;
  font-size: 3.3rem;
  font-weight: bold;
  line-height: 1.15;
  text-align: end;
  white-space: nowrap;
}

strong {
  border: 0.15rem solid transparent;
  border-radius: var(--radius-m);
  background: var(--sun);
  text-align: center;

  &.covered {
    border: 0.15rem dashed var(--line-strong);
    background: none;
    color: var(--ink-soft);
  }
}
</style>
