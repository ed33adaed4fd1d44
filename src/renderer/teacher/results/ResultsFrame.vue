<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, RouterView, useRoute } from 'vue-router'
import type { SchoolClass } from '../../../api/records'
import { call } from '../../bridge'
import { useLoaded } from '../../ui/loaded'
import NoStudentsYet from '../NoStudentsYet.vue'
import { useDesk } from './desk-context'
import FilterBar from './FilterBar.vue'

/** The views of a class's results, which share one filter. The first three share their figures too. */
const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const VIEWS_OF_ROWS = ['progress', 'matrix', 'causes']
const VIEWS = [...VIEWS_OF_ROWS, 'trend', 'occasions']

const route = useRoute()
const { filter } = useDesk()
const needsRows = computed(() => VIEWS_OF_ROWS.includes(String(route.name)))
const rows = useLoaded(async () =>
  needsRows.value ? call('progress.ofClass', { classId: schoolClass.id, studentId: null, filter: filter.value }) : null,
)
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else class="stack">
    <div class="row">
      <nav :aria-label="$t('desk.views.name')">
        <RouterLink v-for="name in VIEWS" :key="name" :to="{ name }" :class="{ here: $route.name === name }">
          {{ $t(`desk.views.${name}`) }}
        </RouterLink>
      </nav>
      <FilterBar :class-id="schoolClass.id" />
    </div>
    <RouterView v-if="!needsRows" :school-class />
    <RouterView v-else-if="rows" :school-class :rows />
  </div>
</template>

<style scoped>
nav {
  display: flex;
  margin-inline-end: auto;
  padding: 0.15rem;
  border-radius: var(--radius-s);
  background: #e7e4d6;
  font-size: var(--text-s);
}

a {
  padding: 0.3rem var(--space-3);
  border-radius: calc(var(--radius-s) - 0.1rem);
  color: var(--ink);
  text-decoration: none;

  &:hover {
    background: var(--desk);
  }

  &.here {
    background: var(--paper);
    box-shadow: var(--shadow-s);
    color: var(--teal);
    font-weight: bold;
  }
}
</style>
