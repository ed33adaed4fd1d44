<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import type { StudentProgress } from '../../../core/learning/progress'
import { fullLabel } from '../../locales/format'
import ClassTable from '../../ui/progress/ClassTable.vue'
import StateKey from '../../ui/progress/StateKey.vue'

defineProps<{ rows: StudentProgress[]; schoolClass: SchoolClass }>()
</script>

<template>
  <div class="small"><StateKey /></div>
  <div class="small">
    <ClassTable :rows>
      <template #name="{ student }">{{ fullLabel(student, schoolClass.students) }}</template>
    </ClassTable>
  </div>
</template>

<style scoped>
.small {
  font-size: 9pt;
}
</style>
