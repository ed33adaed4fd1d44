<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed, ref } from 'vue'
import { sortedBy, type ChildTables, type TablesColumn, type TableStanding } from '../../../core/learning/class-tables'
import { t } from '../../locales'
import { scoreText } from '../../locales/format'
import { vGridFocus } from '../../ui/grid-focus'
import TablesRow from './TablesRow.vue'
import { useTableWords } from './wording'

/** Children by tables. A heading sorts by its column, the lowest first. */
const { tables, children } = defineProps<{ tables: number[]; children: ChildTables[] }>()
const emit = defineEmits<{ open: [child: ChildTables, standing: TableStanding] }>()

const words = useTableWords()
const order = ref<{ column: TablesColumn; isReversed: boolean }>({ column: 'name', isReversed: false })
const sorted = computed(() => sortedBy(children, order.value.column, order.value.isReversed))

function sortBy(column: TablesColumn) {
  order.value = { column, isReversed: column === order.value.column && !order.value.isReversed }
}

const headings = computed(() => {
  const plain = (column: 'name' | 'tables' | 'facts') => ({ column, name: t(`byTables.columns.${column}`) })
  const ofTable = (table: number, index: number) => {
    const right = children.filter((child) => child.tables[index]?.level === 'known').length
    const score = scoreText({ right, outOf: children.length })
    return {
      column: table,
      name: t(`${words.value}.short`, { table }),
      score,
      label: t(`${words.value}.knownBy`, { table, score }),
    }
  }
  const all: { column: TablesColumn; name: string; score?: string; label?: string }[] = [
    plain('name'),
    ...tables.map(ofTable),
    plain('tables'),
    plain('facts'),
  ]
  return all
})

const direction = computed(() => (order.value.isReversed ? 'descending' : 'ascending'))
</script>

<template>
  <table
    v-grid-focus
    class="children-by-tables"
    :aria-label="$t(`${words}.title`)"
    :style="{ '--tables': tables.length }"
  >
    <thead>
      <tr>
        <th
          v-for="{ column, name, score, label } in headings"
          :key="column"
          scope="col"
          :class="`by-${column}`"
          :aria-sort="column === order.column ? direction : undefined"
        >
          <button type="button" :aria-label="label" :title="label" @click="sortBy(column)">
            <strong>
              {{ name }}
              <component
                :is="order.isReversed ? ArrowDown : ArrowUp"
                v-if="column === order.column"
                aria-hidden="true"
              />
            </strong>
            <span v-if="score">{{ score }}</span>
          </button>
        </th>
        <th scope="col" class="report">{{ $t('progress.printReport') }}</th>
      </tr>
    </thead>
    <tbody>
      <TablesRow v-for="child in sorted" :key="child.student.id" :child @open="emit('open', child, $event)" />
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: min(100%, 27rem + var(--tables) * 6.5rem);
  border-spacing: 0;
  table-layout: fixed;
  font-size: var(--text-s);
}

th {
  position: sticky;
  top: calc(-1 * var(--space-4));
  z-index: 1;
  padding: 0 0 var(--space-1);
  background: var(--paper);
}

button {
  display: grid;
  align-content: center;
  width: 100%;
  min-height: 2.7rem;
  border-radius: var(--radius-s);
  line-height: 1.1;
  outline-offset: -0.15rem;

  &:hover {
    background: var(--teal-pale);
  }

  [aria-sort] > & {
    background: var(--teal-pale);
    color: var(--teal-dark);
  }

  span {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: normal;
  }
}

svg.lucide {
  width: 0.9em;
  height: 0.9em;
}

.by-name {
  width: 20%;

  button {
    padding-inline: var(--space-2);
    text-align: start;
  }
}

.by-tables {
  width: 4.2rem;
}

.by-facts {
  width: 4.6rem;
}

.report {
  width: 3.1rem;
}

@media (width < 75rem) {
  .by-name {
    width: 15%;
  }

  button span {
    font-size: 0.66rem;
  }
}
</style>
