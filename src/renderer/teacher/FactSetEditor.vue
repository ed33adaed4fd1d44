<script setup lang="ts">
import { computed } from 'vue'
import { factOf, keyOf, LARGEST_TABLE, productOf } from '../../core/facts/fact'
import { factsIn, OTHER_FACTOR_LIMITS, withFactToggled, withTables, type FactSet } from '../../core/facts/fact-set'
import { range, toggled } from '../../core/lists'
import { cardsOf } from '../../core/games/pairs/card'
import { MIN_FACTS } from '../../core/games/pairs/deck'
import { factText } from '../locales/format'
import AppSwitch from '../ui/AppSwitch.vue'
import ChoiceChip from '../ui/ChoiceChip.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import PlayingCard from '../ui/PlayingCard.vue'
import TimesGrid from '../ui/TimesGrid.vue'
import PresetChoice from './PresetChoice.vue'

defineProps<{ withoutCards?: boolean }>()
const set = defineModel<FactSet>({ required: true })

const WHOLE_GRID = [keyOf({ a: 0, b: LARGEST_TABLE })]

const facts = computed(() => factsIn(set.value))
</script>

<template>
  <div class="editor">
    <section class="box stack choices">
      <div class="field">{{ $t('deck.presetsLabel') }}<PresetChoice v-model="set" /></div>
      <div class="field">
        {{ $t('deck.tables') }}
        <div class="row tables" role="group" :aria-label="$t('deck.tables')">
          <ChoiceChip
            v-for="table in range(0, LARGEST_TABLE)"
            :key="table"
            :chosen="set.tables.includes(table)"
            @click="set = withTables(set, { tables: toggled(set.tables, table) })"
          >
            {{ table }}
          </ChoiceChip>
        </div>
      </div>
      <div class="field">
        {{ $t('deck.reach') }}
        <div class="row reach">
          <ChoiceGroup
            :model-value="set.upTo"
            :label="$t('deck.reach')"
            :choices="OTHER_FACTOR_LIMITS"
            :label-of="(limit) => $t('deck.times', { limit })"
            @update:model-value="set = withTables(set, { upTo: $event })"
          />
          <AppSwitch
            :model-value="set.withZeroAndOne"
            :label="$t('deck.zeroAndOne')"
            @update:model-value="set = withTables(set, { withZeroAndOne: $event })"
          />
        </div>
      </div>
      <AppSwitch
        :model-value="set.withDivision ?? false"
        :label="$t('division.switch')"
        :note="$t('division.switchNote')"
        @update:model-value="set = { ...set, withDivision: $event }"
      />
    </section>

    <section class="box stack single">
      <h3>
        {{ $t('deck.singleFacts') }} <span class="quiet">{{ $t('deck.singleFactsNote') }}</span>
      </h3>
      <TimesGrid v-slot="{ fact, factKey }" :facts="WHOLE_GRID" :label="$t('deck.singleFacts')">
        <button
          type="button"
          :aria-pressed="facts.includes(factKey)"
          :aria-label="factText(fact)"
          :title="factText(fact)"
          @click="set = withFactToggled(set, factKey)"
        >
          {{ productOf(fact) }}
        </button>
      </TimesGrid>
    </section>

    <section class="box stack" :aria-label="$t('deck.cardsInPlay')">
      <h3 role="status">{{ $t('deck.inPlay', facts.length) }}</h3>
      <p v-if="facts.length < MIN_FACTS" class="warning">{{ $t('deck.tooFew', { least: MIN_FACTS }) }}</p>
      <ul v-if="!withoutCards" class="cards">
        <li v-for="fact in facts" :key="fact">
          <PlayingCard v-for="card in cardsOf(factOf(fact))" :key="card" :card />
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  grid: auto 1fr / minmax(0, 1fr) minmax(25.5rem, 42%);
  gap: var(--space-3);
  align-items: start;
}

.tables {
  gap: 0.3rem;

  & > * {
    padding: 0;
  }
}

.reach {
  column-gap: var(--space-4);
}

.single {
  --grid-height: 26rem;
  grid-row: span 2;
  container-type: inline-size;
  font-size: var(--text-s);

  button {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0.3rem;
    background: var(--desk);
    color: var(--ink-soft);
    /* Three digits must fit in a square. */
    font-size: min(1em, 3.1cqi);

    &:hover {
      box-shadow: inset 0 0 0 0.12rem var(--sun-dark);
    }

    &[aria-pressed='true'] {
      background: var(--teal);
      color: white;
      font-weight: bold;
    }
  }
}

.cards {
  --card-width: 2.3rem;
  display: grid;
  grid-template-columns: repeat(auto-fill, 4.6rem);
  gap: var(--space-2);
  justify-content: space-between;

  li {
    display: flex;
  }
}
</style>
