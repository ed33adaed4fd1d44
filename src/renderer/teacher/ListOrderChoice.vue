<script setup lang="ts">
import { computed, useId } from 'vue'
import { LIST_ORDERS, type ListOrder } from '../../core/roster/names'
import { useSchool } from '../ui/stores/school'

/** Sorts every list of children, on the desk and on paper. */
const school = useSchool()
const id = useId()

const order = computed({ get: () => school.settings.listOrder, set: sortBy })

async function sortBy(listOrder: ListOrder) {
  await school.setForTeacher({ listOrder })
  await school.load()
}
</script>

<template>
  <div class="row">
    <label :for="id">{{ $t('desk.listOrder.name') }}</label>
    <select :id v-model="order">
      <option v-for="(_, name) in LIST_ORDERS" :key="name" :value="name">{{ $t(`desk.listOrder.${name}`) }}</option>
    </select>
  </div>
</template>

<style scoped>
div {
  font-size: var(--text-s);
}

select {
  min-height: 2.1rem;
}
</style>
