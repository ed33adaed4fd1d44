<script setup lang="ts">
import { toggled } from '../../../core/lists'
import type { Student } from '../../../core/roster/student'
import ChildGrid from '../../children/play/ChildGrid.vue'

defineProps<{ students: Student[] }>()
const absentIds = defineModel<string[]>({ required: true })
</script>

<template>
  <ChildGrid class="register" :students :chosen-ids="absentIds" @pick="absentIds = toggled(absentIds, $event)" />
</template>

<style scoped>
.register :deep([aria-pressed='true']) {
  text-decoration: line-through;

  img {
    filter: grayscale(1);
    opacity: 0.5;
  }
}
</style>
