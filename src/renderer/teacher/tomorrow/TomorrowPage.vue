<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import { call } from '../../bridge'
import { useLoaded } from '../../ui/loaded'
import NoStudentsYet from '../NoStudentsYet.vue'
import FactsToTeach from './FactsToTeach.vue'
import GroupCard from './GroupCard.vue'
import ReadyChildren from './ReadyChildren.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const plan = useLoaded(() => call('progress.plan', { classId: schoolClass.id }))
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else-if="plan" class="stack plan">
    <FactsToTeach :facts="plan.facts" />
    <section class="stack" :aria-label="$t('tomorrow.groups')">
      <h2>{{ $t('tomorrow.groups') }}</h2>
      <p v-if="plan.groups.length === 0" class="box">{{ $t('tomorrow.noGroups') }}</p>
      <div v-else class="cards">
        <GroupCard v-for="group in plan.groups" :key="group.studentIds.join()" :class-id="schoolClass.id" :group />
      </div>
    </section>
    <ReadyChildren :ready="plan.ready" />
  </div>
</template>

<style scoped>
.plan {
  gap: var(--space-4);

  > section {
    gap: var(--space-2);
  }
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 21.5rem), 1fr));
  gap: var(--space-3);
}
</style>
