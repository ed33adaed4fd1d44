<script setup lang="ts">
import type { Change } from '../../../api/backups'
import { changeText } from './wording'

defineProps<{ changes: Change[] }>()
</script>

<template>
  <ul>
    <li v-for="(change, index) in changes" :key="index">{{ changeText(change) }}</li>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding-inline-start: 1.2em;
  list-style: disc;
  overflow-wrap: anywhere;
}
</style>
