<script setup lang="ts">
import { computed, ref } from 'vue'
import type { FactSet } from '../../../core/facts/fact-set'
import { hasTable, TABLE_ORDER, termOf, type Week } from '../../../core/learning/weeks'
import { toggled } from '../../../core/lists'
import { dayText, listText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import FormDialog from '../../ui/FormDialog.vue'
import TableChips from '../../ui/TableChips.vue'

/** It starts with the deck's tables, in the curriculum's order. */
const { deck, mondays, weeks } = defineProps<{
  deck: FactSet
  mondays: string[]
  weeks: Week[]
  save: (term: Week[]) => Promise<unknown>
}>()

const first = ref(mondays[0] ?? '')
const tables = ref(TABLE_ORDER.filter((table) => hasTable(deck, table)))
const weeksEach = ref(1)
const term = computed(() => termOf(first.value, tables.value, weeksEach.value))
const last = computed(() => term.value.at(-1))
const replacedCount = computed(
  () => term.value.filter(({ monday }) => weeks.some((week) => week.monday === monday)).length,
)
</script>

<template>
  <FormDialog
    width="38rem"
    :title="$t('weeks.layOut')"
    :action-label="$t('common.save')"
    :action="() => save(term)"
    :incomplete="!last"
  >
    <label class="field"
      >{{ $t('weeks.from') }}
      <select v-model="first">
        <option v-for="monday in mondays" :key="monday" :value="monday">{{ dayText(monday) }}</option>
      </select>
    </label>
    <div class="field">
      <div class="row">
        {{ $t('weeks.order')
        }}<AppButton class="push" tone="quiet" @click="tables = []">{{ $t('weeks.clear') }}</AppButton>
      </div>
      <TableChips :label="$t('weeks.order')" :chosen="tables" @press="tables = toggled(tables, $event)" />
    </div>
    <div class="field">
      {{ $t('weeks.each') }}
      <ChoiceGroup v-model="weeksEach" :label="$t('weeks.each')" :choices="[1, 2, 3, 4]" :label-of="String" />
    </div>
    <p role="status">
      {{
        last
          ? $t('weeks.span', { tables: listText(tables.map(String)), from: dayText(first), to: dayText(last.monday) })
          : $t('weeks.pickSome')
      }}
      <strong v-if="replacedCount > 0">{{ $t('weeks.replaces', replacedCount) }}</strong>
    </p>
  </FormDialog>
</template>
