<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import { useResultsFilter } from '../../ui/stores/results-filter'
import EmptyState from '../../ui/EmptyState.vue'

/** Stands in for a view of the results that has nothing to show, and blames the filter if there is one. */
defineProps<{ schoolClass: SchoolClass; title: string; text: string }>()

const filters = useResultsFilter()
</script>

<template>
  <EmptyState
    v-if="filters.isNarrowed(schoolClass.id)"
    :title="$t('filter.nothingTitle')"
    :text="$t('filter.nothingText')"
  />
  <EmptyState
    v-else-if="filters.filterOf(schoolClass.id).operation === 'divide'"
    :title="$t('division.emptyTitle')"
    :text="$t('division.emptyText')"
  />
  <EmptyState v-else :title :text>
    <strong v-if="!schoolClass.isArchived">{{ $t('progress.howToBegin') }}</strong>
  </EmptyState>
</template>
