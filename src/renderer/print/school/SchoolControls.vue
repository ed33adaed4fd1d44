<script setup lang="ts">
import type { PeriodOptions } from '../period'
import PeriodChoice from '../PeriodChoice.vue'
import SchoolName from '../SchoolName.vue'

// The class and the children are given to all controls, and these need neither.
defineOptions({ inheritAttrs: false })
const options = defineModel<PeriodOptions>({ required: true })
</script>

<template>
  <PeriodChoice v-model="options" />
  <SchoolName />
</template>
