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
import { saveExport } from '../lists/exports'
import ChildChip from '../results/ChildChip.vue'
import ChecksByDates from './ChecksByDates.vue'
import LostMarks from './LostMarks.vue'
import RunForClass from './RunForClass.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const chosen = ref<PeriodOptions>({})
const period = computed(() => periodIn(chosen.value))
const hasChosen = computed(() => Object.keys(chosen.value).length > 0)
const checks = useLoaded(() => call('checks.ofClass', { classId: schoolClass.id, ...period.value }))
const notSat = computed(() => checks.value?.children.filter(({ latest }) => !latest) ?? [])

const saveCsv = () => saveExport({ kind: 'checks', classId: schoolClass.id, ...period.value }, schoolClass.name)
</script>

<template>
  <div v-if="checks" class="stack checks">
    <header class="row">
      <RunForClass class="run" :school-class activity="check" :label="$t('classChecks.run')" />
      <template v-if="checks.days.length > 0">
        <AppButton :icon="Printer" @click="$router.push({ name: 'reports', query: { kind: 'check', ...period } })">{{
          $t('classChecks.print')
        }}</AppButton>
        <AppButton :icon="Download" @click="saveCsv">{{ $t('classChecks.csv') }}</AppButton>
      </template>
    </header>

    <EmptyState
      v-if="checks.days.length === 0 && !hasChosen"
      :title="$t('classChecks.emptyTitle')"
      :text="$t('classChecks.emptyText')"
    />
    <section v-else class="box stack">
      <header class="row">
        <h2>
          {{ $t('classChecks.question') }} <span class="quiet">{{ $t('classChecks.ofLatest') }}</span>
        </h2>
        <div class="push period"><PeriodChoice v-model="chosen" /></div>
      </header>
      <p v-if="checks.days.length === 0">{{ $t('classChecks.noneInPeriod') }}</p>
      <template v-else>
        <KeyFigures :figures="keyFiguresOf(checks.latest)" />
        <div v-if="notSat.length > 0" class="row" role="group" :aria-label="$t('classChecks.notSat')">
          <strong aria-hidden="true">{{ $t('classChecks.notSat') }}</strong>
          <ChildChip v-for="{ student, checks: own } in notSat" :key="student.id" :student>
            <template v-if="own.length > 0" #default>{{ $t(`classChecks.asides.${own.at(-1)?.aside}`) }}</template>
          </ChildChip>
        </div>
      </template>
    </section>
    <div v-if="checks.days.length > 0" class="with-aside">
      <ChecksByDates :key="JSON.stringify(period)" :checks />
      <LostMarks v-if="checks.latest.satCount > 0" :checks />
    </div>
  </div>
</template>

<style scoped>
.run {
  margin-inline-end: auto;
}

.period :deep(.field) {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  align-items: center;
}
</style>
