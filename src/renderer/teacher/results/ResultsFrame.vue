<script setup lang="ts">
import { computed } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import type { SchoolClass } from '../../../api/records'
import { call } from '../../bridge'
import { useLoaded } from '../../ui/loaded'
import NoStudentsYet from '../NoStudentsYet.vue'
import { useDesk } from './desk-context'

/** Holds the pages of Progress. Those that read every child's figures share one reading. */
const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const route = useRoute()
const { filter } = useDesk()
const needsRows = computed(() => route.meta.reads === 'rows')
const rows = useLoaded(async () =>
  needsRows.value ? call('progress.ofClass', { classId: schoolClass.id, studentId: null, filter: filter.value }) : null,
)
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <RouterView v-else-if="!needsRows" :school-class />
  <RouterView v-else-if="rows" :school-class :rows />
</template>
