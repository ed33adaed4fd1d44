<script setup lang="ts">
import type { SchoolClass, StudentProgress } from '../../../api/records'
import EmptyState from '../../ui/EmptyState.vue'
import TrendSection from './TrendSection.vue'

defineProps<{ schoolClass: SchoolClass; rows: StudentProgress[] }>()
</script>

<template>
  <TrendSection :class-id="schoolClass.id" :student-id="null">
    <template #empty><EmptyState :title="$t('trend.emptyTitle')" :text="$t('trend.emptyText')" /></template>
  </TrendSection>
</template>
