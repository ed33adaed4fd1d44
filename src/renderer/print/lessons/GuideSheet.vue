<script setup lang="ts">
import type { Paper } from '../../../api/settings'
import PaperSheet from '../PaperSheet.vue'
import FirstLesson from './FirstLesson.vue'

defineProps<{ paper: Paper }>()
</script>

<template>
  <PaperSheet :paper :is-sample="false"><FirstLesson class="printed" /></PaperSheet>
</template>

<style scoped>
.printed {
  font-size: 11pt;
}
</style>
