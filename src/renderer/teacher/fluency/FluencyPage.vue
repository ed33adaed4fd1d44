<script setup lang="ts">
import { PencilLine, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { classPaceOf } from '../../../core/learning/fluency'
import { median } from '../../../core/lists'
import { t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import PaceChart from '../../ui/fluency/PaceChart.vue'
import { paceFigureOf, rateText } from '../../ui/fluency/wording'
import KeyFigures from '../../ui/progress/KeyFigures.vue'
import RunForClass from '../checks/RunForClass.vue'
import { useFluency } from './figures'
import FluencyTable from './FluencyTable.vue'
import PaperScores from './PaperScores.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const { children, reload } = useFluency(() => ({ classId: schoolClass.id, studentId: null }))
const isEntering = ref(false)

const fluencies = computed(() => children.value?.map(({ fluency }) => fluency) ?? [])
const pace = computed(() => classPaceOf(fluencies.value.map((one) => one.pace)))

const figures = computed(() => {
  const timed = fluencies.value.flatMap(({ fluent, outOf }) => (fluent === null ? [] : { fluent, outOf }))
  if (timed.length === 0) return [{ name: t('fluency.fluent'), value: t('fluency.notTimed'), note: '' }]
  const sizes = new Set(timed.map(({ outOf }) => outOf))
  return [
    {
      name: t('fluency.usualChild'),
      value: rateText(median(timed.map(({ fluent }) => fluent))),
      note: sizes.size === 1 ? t('fluency.outOf', { n: [...sizes][0] }) : '',
    },
    {
      name: t('fluency.wholeSet'),
      value: timed.filter(({ fluent, outOf }) => outOf > 0 && fluent === outOf).length,
      note: t('classChecks.satOf', fluencies.value.length),
    },
    paceFigureOf(pace.value),
  ]
})
</script>

<template>
  <div v-if="children" class="stack">
    <KeyFigures :figures />
    <div class="with-aside">
      <section class="box stack">
        <h2>{{ $t('fluency.pace') }}</h2>
        <PaceChart :pace :width="640" is-of-class />
      </section>
      <section class="box stack">
        <h2>{{ $t('probes.title') }}</h2>
        <p class="quiet">{{ $t('probes.about') }}</p>
        <RunForClass :school-class class="ways" activity="probe" :label="$t('probes.run')" />
        <div class="row ways">
          <strong>{{ $t('probes.onPaper') }}</strong>
          <AppButton :icon="Printer" @click="$router.push({ name: 'reports', query: { kind: 'probeSheets' } })">{{
            $t('probes.printSheets')
          }}</AppButton>
          <AppButton :icon="PencilLine" @click="isEntering = true">{{ $t('probes.enterScores') }}</AppButton>
        </div>
      </section>
    </div>
    <FluencyTable :children />
    <PaperScores v-if="isEntering" :class-id="schoolClass.id" :children @saved="reload" @close="isEntering = false" />
  </div>
</template>

<style scoped>
div.stack > div.with-aside {
  align-items: stretch;
}

.ways {
  row-gap: var(--space-1);
}

.ways > :deep(strong) {
  flex-basis: 100%;
}
</style>
