<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import NoAnswersYet from './NoAnswersYet.vue'
import TrendSection from './TrendSection.vue'

defineProps<{ schoolClass: SchoolClass }>()
</script>

<template>
  <TrendSection :school-class :student-id="null">
    <template #empty
      ><NoAnswersYet :school-class :title="$t('trend.emptyTitle')" :text="$t('trend.emptyText')"
    /></template>
  </TrendSection>
</template>
