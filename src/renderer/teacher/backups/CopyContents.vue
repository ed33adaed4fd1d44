<script setup lang="ts">
import type { Contents } from '../../../api/backups'
import { numberText } from '../../locales'
import { dayText } from '../../locales/format'

defineProps<{ contents: Contents }>()
</script>

<template>
  <table v-if="contents.classes.length > 0" class="table">
    <thead>
      <tr>
        <th scope="col">{{ $t('copy.class') }}</th>
        <th scope="col" class="number">{{ $t('copy.students') }}</th>
        <th scope="col" class="number">{{ $t('copy.answers') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name, students, answers } in contents.classes" :key="id">
        <th scope="row" class="name">{{ name }}</th>
        <td class="number">{{ students }}</td>
        <td class="number">{{ numberText(answers) }}</td>
      </tr>
    </tbody>
  </table>
  <p v-else class="warning">{{ $t('copy.empty') }}</p>
  <p v-if="contents.lastDay">{{ $t('copy.lastDay', { day: dayText(contents.lastDay) }) }}</p>
</template>

<style scoped>
.name {
  overflow-wrap: anywhere;
}

.table .number {
  text-align: end;
}
</style>
