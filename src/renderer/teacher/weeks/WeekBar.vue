<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { weeksAfter } from '../../../core/learning/weeks'
import { toggled } from '../../../core/lists'
import TableChips from '../../ui/TableChips.vue'
import { useWeeks } from './class-weeks'
import WeekChoice from './WeekChoice.vue'
import WeekWarnings from './WeekWarnings.vue'

/** The tables of the week that she is planning for, which on a Friday may be the next one. */
const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()
const isNextWeek = defineModel<boolean>({ required: true })
const emit = defineEmits<{ saved: [] }>()

const { thisMonday, tablesOf, set } = useWeeks(
  () => schoolClass.id,
  () => emit('saved'),
)
const monday = computed(() => thisMonday.value && weeksAfter(thisMonday.value, Number(isNextWeek.value)))
</script>

<template>
  <section v-if="monday" class="box stack">
    <div class="row choices">
      <WeekChoice v-model="isNextWeek" />
      <div class="row">
        <strong aria-hidden="true">{{ $t('deck.tables') }}</strong>
        <TableChips
          :label="$t(isNextWeek ? 'weeks.nextWeek' : 'weeks.thisWeek')"
          :chosen="tablesOf(monday)"
          @press="set([{ monday, tables: toggled(tablesOf(monday), $event) }])"
        />
      </div>
    </div>
    <WeekWarnings :school-class :tables="tablesOf(monday)" />
  </section>
</template>

<style scoped>
.box {
  gap: var(--space-2);
  padding-block: var(--space-2);
}

.choices {
  justify-content: space-between;
}
</style>
