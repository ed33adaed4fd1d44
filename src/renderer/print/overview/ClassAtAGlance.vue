<script setup lang="ts">
import { computed } from 'vue'
import { classCausesOf, classFactsOf } from '../../../core/learning/class-figures'
import { totalOf } from '../../../core/learning/fact-summary'
import { REASONS } from '../../../core/learning/habits'
import type { StudentProgress } from '../../../core/learning/progress'
import type { TrendPoint } from '../../../core/learning/trend'
import { numberText, t } from '../../locales'
import { factText, scoreText } from '../../locales/format'
import ClassGrid from '../../ui/progress/ClassGrid.vue'
import LevelKey from '../../ui/progress/LevelKey.vue'
import PaperTrend from '../PaperTrend.vue'
import SheetSection from '../SheetSection.vue'
import { widthOf } from '../text-fit'
import HardestFacts from './HardestFacts.vue'
import { namesWithin } from './names'

const { entries } = defineProps<{ entries: StudentProgress[]; trend: TrendPoint[] }>()

const MOST_FINDINGS = 6
const LINE_EMS = 54

const students = computed(() => entries.map(({ student }) => student))
const facts = computed(() => classFactsOf(entries))
const accuracy = computed(() => totalOf(entries.map(({ progress }) => progress.accuracy)))
const causes = computed(() => classCausesOf(entries))

const reasons = computed(() => {
  const counts = causes.value.reasons
  const most = Math.max(...Object.values(counts))
  return REASONS.filter((reason) => counts[reason] > 0)
    .sort((one, other) => counts[other] - counts[one])
    .map((reason) => ({ reason, times: counts[reason], width: `${(100 * counts[reason]) / most}%` }))
})

/** Those that most children share come first. */
const findings = computed(() => {
  const { habits, confusions, slow } = causes.value
  return [
    ...habits.map(({ cause, children }) => ({ what: t(`reasons.${cause}.does`), children })),
    ...confusions.map(({ fact, given, other, children }) => ({
      what: t('overview.confusion', { fact: factText(fact), given, other: factText(other) }),
      children,
    })),
    ...(slow.length > 0 ? [{ what: t('causes.rightButSlow'), children: slow }] : []),
  ].sort((one, other) => other.children.length - one.children.length)
})
</script>

<template>
  <section class="map">
    <div class="grid"><ClassGrid :facts /></div>
    <div class="beside">
      <p v-if="accuracy.outOf > 0">
        {{ $t('progress.fromMemory') }} <strong class="total">{{ scoreText(accuracy) }}</strong>
      </p>
      <p>{{ $t('overview.grid') }}</p>
      <LevelKey class="key" :facts />
    </div>
  </section>

  <HardestFacts :facts :students />

  <div class="pair">
    <PaperTrend :points="trend" />
    <SheetSection :title="$t('overview.causes')">
      <p v-for="{ reason, times, width } in reasons" :key="reason" class="reason">
        {{ $t(`reasons.${reason}.name`) }}
        <span><span class="bar" :style="{ width }" /></span>
        <strong>{{ numberText(times) }}</strong>
      </p>
      <p v-if="reasons.length === 0">{{ $t('overview.noMisses') }}</p>
    </SheetSection>
  </div>

  <SheetSection :title="$t('overview.habits')" :shown="MOST_FINDINGS" :all="findings.length">
    <p v-for="{ what, children } in findings.slice(0, MOST_FINDINGS)" :key="what" class="finding">
      <strong>{{ $t('overview.finding', { what }) }}</strong>
      {{ namesWithin(LINE_EMS - widthOf(what, 'bold'), children, students) }}
    </p>
    <p v-if="findings.length === 0">{{ $t('overview.noHabits') }}</p>
  </SheetSection>
</template>

<style scoped>
/* The grid takes the room that the lists leave. */
.map {
  display: grid;
  flex: 0 1 125mm;
  grid: minmax(0, 1fr) / minmax(0, 1fr) 36mm;
  gap: 4mm;
  min-height: 0;
}

.grid {
  container-type: size;

  & > * {
    --grid-height: calc(100cqh - 1.9em - var(--rows) * 0.17em);
    font-size: min(1em, 100cqh / var(--rows) / 2.6);
  }
}

.beside {
  display: grid;
  gap: 4mm;
  align-content: start;
  padding-top: 5mm;
  font-size: 8.5pt;
}

.total {
  display: block;
  font-size: 11pt;
}

.key {
  display: grid;
}

.pair {
  display: grid;
  grid-template-columns: 96mm minmax(0, 1fr);
  gap: 6mm;
}

.reason {
  display: grid;
  grid-template-columns: 40mm 1fr 11mm;
  align-items: center;
  font-size: 8.5pt;

  strong {
    text-align: end;
  }
}

.bar {
  display: block;
  height: 2.2mm;
  background: var(--teal);
}

.finding {
  font-size: 9pt;
}
</style>
