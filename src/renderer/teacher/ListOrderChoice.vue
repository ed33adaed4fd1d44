<script setup lang="ts">
import { computed } from 'vue'
import { LIST_ORDERS, type ListOrder } from '../../core/roster/names'
import { useSchool } from '../ui/stores/school'

/** Sorts every list of children, on the desk and on paper. */
const school = useSchool()

const order = computed({ get: () => school.settings.listOrder, set: sortBy })

async function sortBy(listOrder: ListOrder) {
  await school.setForTeacher({ listOrder })
  await school.load()
}
</script>

<template>
  <label class="row">
    {{ $t('desk.listOrder.name') }}
    <select v-model="order">
      <option v-for="(_, name) in LIST_ORDERS" :key="name" :value="name">{{ $t(`desk.listOrder.${name}`) }}</option>
    </select>
  </label>
</template>

<style scoped>
label {
  font-size: var(--text-s);
}

select {
  min-height: 2.1rem;
}
</style>
