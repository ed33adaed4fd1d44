<script setup lang="ts">
import { computed } from 'vue'
import { keyOf, operationOf, type Fact, type FactKey } from '../../core/facts/fact'
import { gridFactorsOf } from './grid-factors'
import { vGridFocus } from './grid-focus'

/** The times-table square that holds the facts. Among divisions, a row is what is divided by, and a column the answer. */
const { facts } = defineProps<{ facts: readonly FactKey[]; label: string }>()
defineSlots<{ default(cell: { fact: Fact; factKey: FactKey }): unknown }>()

const factors = computed(() => gridFactorsOf(facts))
const isDivision = computed(() => facts.some((fact) => operationOf(fact) === 'divide'))
const rows = computed(() => factors.value.filter((a) => a > 0 || !isDivision.value))
const factAt = (a: number, b: number): Fact => (isDivision.value ? { a, b, isDivision: true } : { a, b })
</script>

<template>
  <table
    v-grid-focus
    class="times-grid"
    :class="{ dividing: isDivision }"
    :aria-label="label"
    :style="{ '--rows': factors.length }"
  >
    <thead>
      <tr>
        <th scope="col">{{ $t(isDivision ? 'division.sign' : 'common.times') }}</th>
        <th v-for="b in factors" :key="b" scope="col">{{ b }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="a in rows" :key="a">
        <th scope="row">{{ isDivision ? $t('division.by', { table: a }) : a }}</th>
        <td
          v-for="b in factors"
          :key="b"
          :data-dividend="isDivision && facts.includes(keyOf(factAt(a, b))) ? a * b : undefined"
        >
          <slot :fact="factAt(a, b)" :fact-key="keyOf(factAt(a, b))" />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.times-grid {
  width: 100%;
  border-spacing: 0.16em;
  table-layout: fixed;
}

th {
  padding: 0;
  color: var(--teal-dark);

  &:first-child {
    width: 1.7em;
  }
}

td {
  height: calc(var(--grid-height, 26rem) / var(--rows));
  padding: 0;

  /* The focus ring is drawn over the next square. */
  &:focus-within {
    position: relative;
    z-index: 1;
  }
}

.dividing th:first-child {
  width: 2.2em;
}

/* The square's own label says the whole division to a screen reader. */
td[data-dividend] {
  position: relative;

  &::after {
    content: attr(data-dividend) / '';
    position: absolute;
    top: 0;
    left: 0;
    padding: 0.1em 0.25em;
    border-radius: 0.45em 0;
    background: rgb(255 255 255 / 85%);
    color: var(--teal-dark);
    font-size: 0.62em;
    font-weight: bold;
    line-height: 1;
    pointer-events: none;
  }
}
</style>
