<script setup lang="ts">
import { PLANNED_TABLES } from '../../core/learning/weeks'
import ChoiceChip from './ChoiceChip.vue'

/** Tables in a row: those from 2 to 12, unless others are given. */
const { tables = PLANNED_TABLES } = defineProps<{
  label: string
  chosen: readonly number[]
  tables?: number[]
  large?: boolean
}>()
const emit = defineEmits<{ press: [table: number] }>()
</script>

<template>
  <div class="row tables" role="group" :aria-label="label">
    <ChoiceChip
      v-for="table in tables"
      :key="table"
      :chosen="chosen.includes(table)"
      :large
      @click="emit('press', table)"
      >{{ table }}</ChoiceChip
    >
  </div>
</template>

<style scoped>
.tables {
  gap: 0.3rem;

  & > * {
    padding: 0;
  }
}
</style>
