<script setup lang="ts">
import { Download, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { call } from '../../bridge'
import { periodIn, type PeriodOptions } from '../../print/period'
import PeriodChoice from '../../print/PeriodChoice.vue'
import AppButton from '../../ui/AppButton.vue'
import { keyFiguresOf } from '../../ui/checks/wording'
import EmptyState from '../../ui/EmptyState.vue'
import { useLoaded } from '../../ui/loaded'
import KeyFigures from '../../ui/progress/KeyFigures.vue'
import { useSchool } from '../../ui/stores/school'
import { saveExport } from '../lists/exports'
import ChildChip from '../results/ChildChip.vue'
import ChecksByDates from './ChecksByDates.vue'
import LostMarks from './LostMarks.vue'
import RunForClass from './RunForClass.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const chosen = ref<PeriodOptions>({})
const period = computed(() => periodIn(chosen.value))
const isNarrowed = computed(() => (period.value.from ?? period.value.to) !== null)
const checks = useLoaded(() => call('checks.ofClass', { classId: schoolClass.id, ...period.value }))
const notSat = computed(() => checks.value?.children.filter(({ latest }) => !latest) ?? [])

const chooseNational = () =>
  useSchool().change('classes.setLearning', {
    classId: schoolClass.id,
    learning: { ...schoolClass.learning, check: 'national' },
  })
const saveCsv = () => saveExport({ kind: 'checks', classId: schoolClass.id, ...period.value }, schoolClass.name)
</script>

<template>
  <div v-if="checks" class="stack checks">
    <header class="row">
      <RunForClass v-if="!schoolClass.isArchived" activity="check" :label="$t('classChecks.run')" />
      <PeriodChoice v-model="chosen" class="push period" />
      <template v-if="checks.days.length > 0">
        <AppButton :icon="Printer" @click="$router.push({ name: 'reports', query: { kind: 'check', ...period } })">{{
          $t('classChecks.print')
        }}</AppButton>
        <AppButton :icon="Download" @click="saveCsv">{{ $t('classChecks.csv') }}</AppButton>
      </template>
    </header>
    <div v-if="schoolClass.learning.check !== 'national'" class="banner">
      <p>{{ $t('classChecks.ownSet') }}</p>
      <AppButton @click="chooseNational">{{ $t('classChecks.useNational') }}</AppButton>
    </div>

    <EmptyState
      v-if="checks.days.length === 0"
      :title="$t('classChecks.emptyTitle')"
      :text="$t(isNarrowed ? 'classChecks.noneInPeriod' : 'classChecks.emptyText')"
    />
    <template v-else>
      <section class="box stack">
        <h2>
          {{ $t('classChecks.question') }} <span class="quiet">{{ $t('classChecks.ofLatest') }}</span>
        </h2>
        <KeyFigures :figures="keyFiguresOf(checks.latest)" />
        <div v-if="notSat.length > 0" class="row" role="group" :aria-label="$t('classChecks.notSat')">
          <strong aria-hidden="true">{{ $t('classChecks.notSat') }}</strong>
          <ChildChip v-for="{ student, checks: own } in notSat" :key="student.id" :student>
            <template v-if="own.length > 0" #default>{{ $t(`classChecks.asides.${own.at(-1)?.aside}`) }}</template>
          </ChildChip>
        </div>
      </section>
      <div class="with-aside">
        <ChecksByDates :key="JSON.stringify(period)" :checks />
        <LostMarks v-if="checks.latest.satCount > 0" :checks />
      </div>
    </template>
  </div>
</template>

<style scoped>
.period,
.period > :deep(label) {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  align-items: center;
}
</style>
