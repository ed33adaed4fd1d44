<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import { WHOLE_TABLES } from '../../../core/learning/achievements'
import type { Student } from '../../../core/roster/student'
import { useLoaded } from '../../ui/loaded'
import { knownTablesOfEach, type TableOptions } from './options'

const { schoolClass, students } = defineProps<{ schoolClass: SchoolClass; students: Student[] }>()
const options = defineModel<TableOptions>({ required: true })

const children = useLoaded(() => knownTablesOfEach({ schoolClass, students }))

function countWith(table: number | null): number {
  return children.value?.filter(({ known }) => (table ? known.includes(table) : known.length > 0)).length ?? 0
}
</script>

<template>
  <div class="field">
    <label class="field">
      {{ $t('certificate.which') }}
      <select v-model="options.table">
        <option :value="null">{{ $t('certificate.allTables', { n: countWith(null) }) }}</option>
        <option v-for="table in WHOLE_TABLES" :key="table" :value="table">
          {{ $t('certificate.oneTable', { table, n: countWith(table) }) }}
        </option>
      </select>
    </label>
    <p class="quiet">{{ $t('certificate.tableRule') }}</p>
  </div>
</template>
