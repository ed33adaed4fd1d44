<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { SchoolClass, StudentProgress } from '../../../api/records'
import { classTablesOf, TABLE_LEVELS, type ChildTables, type TableStanding } from '../../../core/learning/class-tables'
import FactMark from '../../ui/progress/FactMark.vue'
import ListOrderChoice from '../ListOrderChoice.vue'
import PinOffer from '../lock/PinOffer.vue'
import { useDesk } from '../results/desk-context'
import NoAnswersYet from '../results/NoAnswersYet.vue'
import ChildTableDialog from './ChildTableDialog.vue'
import LowestChildren from './LowestChildren.vue'
import TablesGrid from './TablesGrid.vue'
import { useTableWords } from './wording'

/** The class's first page: who knows which tables, and who knows least. */
const { schoolClass, rows } = defineProps<{ schoolClass: SchoolClass; rows: StudentProgress[] }>()

const { filter } = useDesk()
const words = useTableWords()
const figures = computed(() => classTablesOf(rows, schoolClass.deck, filter.value))
const opened = shallowRef<{ child: ChildTables; standing: TableStanding } | null>(null)

const standings = computed(() => figures.value.children.flatMap(({ tables }) => tables))
const levels = computed(() =>
  TABLE_LEVELS.filter((level) => !level.startsWith('not-') || standings.value.some((one) => one.level === level)),
)
const leavesAnswersOut = computed(() => [filter.value.from, filter.value.to, filter.value.activity].some(Boolean))
</script>

<template>
  <div class="stack">
    <p v-if="schoolClass.isSample" class="banner">{{ $t('sample.banner') }}</p>
    <PinOffer v-else />
    <NoAnswersYet
      v-if="rows.every(({ progress }) => !progress.days)"
      :school-class
      :title="$t('progress.readyTitle')"
      :text="$t('progress.readyText')"
    />
    <template v-else>
      <p v-if="leavesAnswersOut" class="banner">{{ $t('byTables.filtered') }}</p>
      <LowestChildren :children="figures.children" />
    </template>
    <section class="box stack" :aria-label="$t(`${words}.title`)">
      <header class="row">
        <h2>{{ $t(`${words}.title`) }}</h2>
        <p class="quiet">{{ $t('byTables.hint') }}</p>
        <ListOrderChoice class="push" />
      </header>
      <TablesGrid v-bind="figures" @open="(child, standing) => (opened = { child, standing })" />
      <ul class="row key" :aria-label="$t('progress.key')">
        <li v-for="level in levels" :key="level" class="row">
          <span class="standing" :class="level"><FactMark v-if="level === 'known'" name="secure" /></span>
          {{ $t(`byTables.levels.${level}`) }}
        </li>
        <li class="row"><FactMark class="needy" name="needs-work" />{{ $t('byTables.someNeedWork') }}</li>
        <li v-if="standings.some(({ slow, timedOut }) => slow + timedOut > 0)" class="row">
          <FactMark name="slow" />{{ $t('byTables.someSlow') }}
        </li>
      </ul>
      <p class="quiet">{{ $t('byTables.rule') }}</p>
    </section>
    <ChildTableDialog v-if="opened" v-bind="opened" @close="opened = null" />
  </div>
</template>

<style scoped src="./standing.css"></style>

<style scoped>
header {
  column-gap: var(--space-3);
}

section.stack {
  gap: var(--space-2);
  padding-top: var(--space-3);
}

.key {
  column-gap: var(--space-3);
  font-size: var(--text-xs);

  li {
    gap: 0.3em;
  }

  .standing {
    width: 1.6em;
    height: 1.6em;
  }
}
</style>
