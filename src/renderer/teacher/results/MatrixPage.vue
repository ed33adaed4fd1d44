<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import type { SchoolClass, StudentProgress } from '../../../api/records'
import type { FactKey } from '../../../core/facts/fact'
import { byNeed, classFactsOf, hardestNowOf } from '../../../core/learning/class-figures'
import type { Progress } from '../../../core/learning/progress'
import { t } from '../../locales'
import { factText } from '../../locales/format'
import StateKey from '../../ui/progress/StateKey.vue'
import StateTile from '../../ui/progress/StateTile.vue'
import AppButton from '../../ui/AppButton.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { vGridFocus } from '../../ui/grid-focus'
import { saveExport } from '../lists/exports'
import { useDesk } from './desk-context'
import FactHistory from './FactHistory.vue'
import { markPictures } from './mark-pictures'
import { useMatrixParts } from './matrix-parts'
import MatrixRow from './MatrixRow.vue'

const { schoolClass, rows } = defineProps<{ schoolClass: SchoolClass; rows: StudentProgress[] }>()

const ORDERS = {
  name: () => 0,
  needsWork: (one: Progress, other: Progress) => other.bands['needs-work'] - one.bands['needs-work'],
  leastSecure: (one: Progress, other: Progress) => one.bands.secure - other.bands.secure,
  mostSecure: (one: Progress, other: Progress) => other.bands.secure - one.bands.secure,
}
const isNamed = (order: string): order is keyof typeof ORDERS => order in ORDERS

const { filter } = useDesk()
const rowOrder = ref<keyof typeof ORDERS | FactKey>('name')
const columnOrder = ref<'tables' | 'hardest'>('tables')
const opened = shallowRef<{ row: StudentProgress; fact: FactKey } | null>(null)

const facts = computed(() => {
  const all = classFactsOf(rows)
  return [...new Set([...(columnOrder.value === 'hardest' ? hardestNowOf(all) : []), ...all].map(({ fact }) => fact))]
})

const { parts, part, shown } = useMatrixParts(facts, useTemplateRef('frame'))

function partLabel(index: number): string {
  const within = (parts.value[index] ?? []).map(factText)
  return t('matrix.part', { first: within[0], last: within.at(-1) })
}

const sorted = computed(() => {
  const order = rowOrder.value
  return rows.toSorted(({ progress: one }, { progress: other }) =>
    isNamed(order) ? ORDERS[order](one, other) : byNeed(one.summaries[order], other.summaries[order]),
  )
})

const hasSlow = computed(() => rows.some(({ progress }) => Object.values(progress.speeds).includes('slow')))

const saveCsv = () => saveExport({ kind: 'matrix', classId: schoolClass.id, filter: filter.value }, schoolClass.name)

const marks = markPictures()
</script>

<template>
  <section class="box stack">
    <div class="row controls">
      <label class="row">
        {{ $t('matrix.children') }}
        <select v-model="rowOrder">
          <option v-for="(_, name) in ORDERS" :key="name" :value="name">{{ $t(`matrix.orders.${name}`) }}</option>
          <option v-for="fact in facts" :key="fact" :value="fact">
            {{ $t('matrix.byFact', { fact: factText(fact) }) }}
          </option>
        </select>
      </label>
      <label class="row">
        {{ $t('matrix.facts') }}
        <select v-model="columnOrder">
          <option v-for="name in ['tables', 'hardest']" :key="name" :value="name">
            {{ $t(`matrix.orders.${name}`) }}
          </option>
        </select>
      </label>
      <AppButton class="push" tone="quiet" :icon="Download" @click="saveCsv">{{ $t('matrix.save') }}</AppButton>
    </div>
    <ChoiceGroup
      v-if="parts.length > 1"
      v-model="part"
      class="parts"
      :label="$t('matrix.parts')"
      :choices="[...parts.keys()]"
      :label-of="partLabel"
    />
    <StateKey class="key" with-few>
      <li v-if="hasSlow" class="row fold-key">
        <StateTile band="not-asked" class="folded" /><strong>{{ $t('progress.slowOrTimedOut') }}</strong>
      </li>
    </StateKey>
    <div ref="frame">
      <table v-grid-focus :aria-label="$t('desk.pages.matrix')" :style="{ ...marks, '--facts': shown.length }">
        <thead>
          <tr>
            <th scope="col" class="name">{{ $t('matrix.sortHint') }}</th>
            <th v-for="fact in shown" :key="fact" scope="col" :aria-sort="fact === rowOrder ? 'other' : undefined">
              <button type="button" :title="$t('matrix.byFact', { fact: factText(fact) })" @click="rowOrder = fact">
                <span>{{ factText(fact) }}</span>
              </button>
            </th>
          </tr>
        </thead>
        <tbody>
          <MatrixRow
            v-for="row in sorted"
            :key="row.student.id"
            :row
            :facts="shown"
            @open="opened = { row, fact: $event }"
          />
        </tbody>
      </table>
    </div>
    <p class="quiet">{{ $t('matrix.keys') }}</p>
    <FactHistory v-if="opened" v-bind="opened" @close="opened = null" />
  </section>
</template>

<style scoped>
.controls,
.parts {
  column-gap: var(--space-4);
  font-size: var(--text-s);
}

select {
  min-height: 2.1rem;
}

table {
  width: min(100%, 7rem + var(--facts) * 2.2rem);
  border-spacing: 0;
  table-layout: fixed;
  font-size: var(--text-xs);
}

thead th {
  padding: 0;
  position: sticky;
  top: calc(-1 * var(--space-4));
  z-index: 1;
  background: var(--paper);

  button {
    display: grid;
    place-items: end center;
    width: 100%;
    /* Long enough for 144 ÷ 12. */
    height: 5.3em;
    padding-bottom: var(--space-1);
    border-radius: var(--radius-s);
    outline-offset: -0.15rem;

    &:hover {
      filter: brightness(0.9);
    }
  }

  span {
    rotate: 180deg;
    white-space: nowrap;
    writing-mode: vertical-rl;
  }

  &[aria-sort] button {
    background: var(--teal);
    color: white;
  }
}

.name {
  width: 7rem;
  color: var(--ink-soft);
  font-weight: normal;
  text-align: start;
}

.key {
  font-size: var(--text-xs);
}

/* The little square has no room for an hourglass beside its mark. */
section {
  --fold: linear-gradient(225deg, var(--ink) 24%, transparent 24%);
}

.folded.tile {
  background-image: var(--fold);
}

.fold-key {
  gap: 0.5em;
}
</style>
