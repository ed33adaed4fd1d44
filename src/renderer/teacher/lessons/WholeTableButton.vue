<script setup lang="ts">
import { ListOrdered, Ruler } from '@lucide/vue'
import { ref } from 'vue'
import type { LessonState } from '../../../api/lessons'
import { PLANNED_TABLES } from '../../../core/learning/weeks'
import { isInTable } from '../../../core/learning/filter'
import { TABLE_LOOKS, type TableLook } from '../../../core/lesson/table-slides'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import TableChips from '../../ui/TableChips.vue'
import type { LessonControls } from './live-lesson'

/** Puts a whole table on the projector. It is never part of the plan, since it makes the day's answers assisted. */
const { state, controls } = defineProps<{ state: LessonState; controls: LessonControls }>()

const ICONS = { whole: ListOrdered, stick: Ruler }

/** Null while the dialog is closed. */
const table = ref<number | null>(null)

/** It offers the table on show, else the week's, else the one that holds most of today's facts. */
async function open() {
  const { scene, lesson } = state
  const { thisMonday, weeks } = await call('weeks.list', { classId: lesson.classId })
  const tables = weeks.find(({ monday }) => monday === thisMonday)?.tables ?? PLANNED_TABLES
  const countIn = (one: number) => lesson.facts.filter((fact) => isInTable(fact, one)).length
  const [likeliest = null] = tables.toSorted((one, other) => countIn(other) - countIn(one))
  table.value = scene.name === 'table' ? scene.slide.table : likeliest
}

function show(look: TableLook, chosen: number) {
  table.value = null
  return controls.send({ type: 'table', look, table: chosen })
}
</script>

<template>
  <AppButton large :icon="Ruler" @click="open">{{ $t('tableSlides.open') }}</AppButton>
  <AppDialog v-if="table !== null" width="44rem" :title="$t('tableSlides.choose')" @close="table = null">
    <TableChips large :label="$t('tableSlides.table')" :chosen="[table]" @press="table = $event" />
    <p class="quiet">{{ $t('tableSlides.note') }}</p>
    <div class="row">
      <AppButton
        v-for="look in TABLE_LOOKS"
        :key="look"
        large
        tone="sunny"
        :icon="ICONS[look]"
        @click="show(look, table)"
        >{{ $t(`tableSlides.looks.${look}`) }}</AppButton
      >
    </div>
  </AppDialog>
</template>
