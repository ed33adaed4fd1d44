<script setup lang="ts">
import { ArrowDownToLine, CalendarRange, ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { hasTable, PLANNED_TABLES, weeksAfter, withBreakAt, type Week } from '../../../core/learning/weeks'
import { range, toggled } from '../../../core/lists'
import { t } from '../../locales'
import { listText, shortDayText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import { useWeeks } from './class-weeks'
import TermDialog from './TermDialog.vue'
import WeekWarnings from './WeekWarnings.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const WEEKS_IN_SIGHT = 13
const WEEKS_A_PRESS = 6
const WEEKS_IN_A_YEAR = 52

const { weeks, thisMonday, tablesOf, set, setWithUndo } = useWeeks(() => schoolClass.id)
const firstInSight = ref(0)
const isLayingOut = ref(false)

function mondaysFrom(first: number, count: number): string[] {
  const now = thisMonday.value
  return now ? range(first, first + count - 1).map((ahead) => weeksAfter(now, ahead)) : []
}

const inDeck = computed(() => PLANNED_TABLES.filter((table) => hasTable(schoolClass.deck, table)))
const rows = computed(() =>
  mondaysFrom(firstInSight.value, WEEKS_IN_SIGHT).map((monday) => ({
    monday,
    day: shortDayText(monday),
    tables: tablesOf(monday),
    outside: tablesOf(monday).filter((table) => !inDeck.value.includes(table)),
  })),
)

const layOut = (term: Week[]) => setWithUndo(term, t('weeks.laidOut', term.length))
const putBack = (monday: string, day: string) =>
  setWithUndo(withBreakAt(weeks.value, monday), t('weeks.broken', { day }))
</script>

<template>
  <div v-if="thisMonday" class="stack">
    <div class="row">
      <AppButton tone="primary" :icon="CalendarRange" @click="isLayingOut = true">{{ $t('weeks.layOut') }}</AppButton>
      <p class="quiet how">{{ $t('weeks.how') }}</p>
      <AppButton :icon="ChevronUp" :label="$t('weeks.earlier')" @click="firstInSight -= WEEKS_A_PRESS" />
      <AppButton :icon="ChevronDown" :label="$t('weeks.later')" @click="firstInSight += WEEKS_A_PRESS" />
    </div>
    <WeekWarnings :school-class :tables="tablesOf(thisMonday)" />
    <div class="box">
      <table class="table weeks">
        <thead>
          <tr>
            <th scope="col">{{ $t('weeks.week') }}</th>
            <th scope="col" colspan="2">{{ $t('deck.tables') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ monday, day, tables, outside } in rows" :key="monday" :class="{ now: monday === thisMonday }">
            <th scope="row">
              {{ day }} <span v-if="monday === thisMonday" class="quiet">{{ $t('weeks.now') }}</span>
            </th>
            <td>
              <div class="ticks">
                <button
                  v-for="table in PLANNED_TABLES"
                  :key="table"
                  type="button"
                  :aria-pressed="tables.includes(table)"
                  :aria-label="$t('weeks.tick', { table, day })"
                  @click="set([{ monday, tables: toggled(tables, table) }])"
                >
                  {{ table }}
                </button>
              </div>
            </td>
            <td>
              <div class="row end">
                <span v-if="outside.length > 0" class="warning">{{
                  $t('weeks.notInDeck', { tables: listText(outside.map(String)) })
                }}</span>
                <AppButton
                  v-if="tables.length > 0 && monday >= thisMonday"
                  tone="quiet"
                  :icon="ArrowDownToLine"
                  :title="$t('weeks.breakAt', { day })"
                  @click="putBack(monday, day)"
                  >{{ $t('weeks.break') }}</AppButton
                >
              </div>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <TermDialog
      v-if="isLayingOut"
      :deck="schoolClass.deck"
      :mondays="mondaysFrom(0, WEEKS_IN_A_YEAR)"
      :weeks
      :save="layOut"
      @close="isLayingOut = false"
    />
  </div>
</template>

<style scoped>
.how {
  flex: 1;
}

.box {
  padding-block: var(--space-2);
}

.weeks tbody :is(th, td) {
  height: 2.5rem;
  padding-block: 0;
  vertical-align: middle;
  white-space: nowrap;
}

.weeks tbody th {
  width: 10rem;
}

.now {
  background: var(--sun-pale);
}

.ticks {
  display: flex;
  gap: var(--space-1);

  button {
    width: 2.2rem;
    height: 1.9rem;
    border-radius: var(--radius-s);
    color: var(--ink-soft);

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

.end {
  flex-wrap: nowrap;
  justify-content: end;
  font-size: var(--text-s);
  white-space: normal;
}
</style>
