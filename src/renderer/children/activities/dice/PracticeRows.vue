<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { targetIn, type DicePosition } from '../../../../core/games/dice/game'
import { range } from '../../../../core/lists'
import { sumText } from '../../../locales/format'
import { useDice } from './store'

const { game } = defineProps<{ game: DicePosition }>()

const dice = useDice()

const rows = computed(() =>
  range(1, 5).map((count) => ({
    count,
    found: game.finds.find(({ places }) => places.length === count),
    hasNoWay: dice.ways.length > 0 && !dice.ways.some((way) => way.dice.length === count),
  })),
)
</script>

<template>
  <div class="panel sheet">
    <table :aria-label="$t('dice.board.table')">
      <tbody>
        <tr v-for="{ count, found, hasNoWay } in rows" :key="count">
          <th scope="row">{{ $t('dice.board.row', count) }}</th>
          <td aria-hidden="true"><i v-for="die in count" :key="die" /></td>
          <td v-if="found" class="found">
            <Check aria-hidden="true" />{{ $t('dice.equation', { sum: sumText(found.sum), value: targetIn(game) }) }}
          </td>
          <td v-else class="quiet">{{ hasNoWay ? $t('dice.board.noWay') : $t('common.question') }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.sheet {
  width: 36rem;
  margin-top: -2.2rem;
  padding: var(--space-2) var(--space-5);
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: var(--text-l);
  table-layout: fixed;
}

tr {
  height: 2.45rem;

  & + tr {
    border-top: 1px solid var(--line);
  }
}

th {
  width: 5rem;
  text-align: start;
}

td[aria-hidden] {
  width: 8rem;
}

i {
  display: inline-block;
  width: 1rem;
  height: 1rem;
  margin-inline-end: 0.25rem;
  border: 0.12rem solid var(--line-strong);
  border-radius: 0.25rem;
}

td.quiet {
  font-size: var(--text-m);
}

.found {
  color: var(--leaf);
  font-weight: bold;
  animation: pop var(--steady) var(--ease);

  svg {
    margin-inline-end: var(--space-2);
    vertical-align: -0.2em;
  }
}
</style>
