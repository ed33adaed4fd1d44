<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { ADULT_COUNTS } from '../../../core/learning/rota'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useLoaded } from '../../ui/loaded'
import NoStudentsYet from '../NoStudentsYet.vue'
import WeekBar from '../weeks/WeekBar.vue'
import FactsToTeach from './FactsToTeach.vue'
import GroupCard from './GroupCard.vue'
import ReadyChildren from './ReadyChildren.vue'
import WorkingAlone from './WorkingAlone.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const isNextWeek = ref(false)
const changes = ref(0)
const plan = useLoaded(() => {
  void changes.value
  return call('progress.plan', { classId: schoolClass.id, isNextWeek: isNextWeek.value })
})
const spareCount = computed(() => (plan.value ? plan.value.rota.adults - plan.value.rota.groups.length : 0))
const week = computed(() => (isNextWeek.value ? 'next' : undefined))

async function setAdults(adults: number) {
  await call('groups.setAdults', { classId: schoolClass.id, adults })
  changes.value += 1
}
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else-if="plan" class="stack plan">
    <WeekBar v-model="isNextWeek" :school-class @saved="changes += 1" />
    <FactsToTeach :facts="plan.facts" />
    <section class="stack" :aria-label="$t('tomorrow.groups')">
      <header class="row">
        <h2>{{ $t('tomorrow.groups') }}</h2>
        <span class="push" aria-hidden="true">{{ $t('rota.adults') }}</span>
        <ChoiceGroup
          :model-value="plan.rota.adults"
          :label="$t('rota.adults')"
          :choices="ADULT_COUNTS"
          :label-of="String"
          @update:model-value="setAdults"
        />
        <AppButton
          tone="primary"
          :icon="Printer"
          @click="$router.push({ name: 'reports', query: { kind: 'plan', week } })"
          >{{ $t('rota.print') }}</AppButton
        >
      </header>
      <p v-if="plan.rota.groups.length === 0" class="box">{{ $t('tomorrow.noGroups') }}</p>
      <template v-else>
        <div class="cards">
          <GroupCard
            v-for="(group, index) in plan.rota.groups"
            :key="group.studentIds.join()"
            :class-id="schoolClass.id"
            :group
            :number="index + 1"
          />
        </div>
        <p v-if="spareCount > 0" class="quiet">{{ $t('rota.spare', spareCount) }}</p>
      </template>
      <WorkingAlone v-if="plan.rota.aloneIds.length > 0" :rota="plan.rota" :week />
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
  grid-template-columns: repeat(auto-fit, minmax(max(21.5rem, 40%), 1fr));
  gap: var(--space-3);
}
</style>
