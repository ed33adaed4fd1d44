<script setup lang="ts">
import { ArrowLeft, ChevronLeft, ChevronRight, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { SchoolClass } from '../../../api/records'
import { factOf, isInTables, type FactKey } from '../../../core/facts/fact'
import { call } from '../../bridge'
import { t } from '../../locales'
import { factText, fullLabel, scoreText } from '../../locales/format'
import { gridNoteText } from '../../ui/progress/fact-wording'
import ProgressGrid from '../../ui/progress/ProgressGrid.vue'
import StateKey from '../../ui/progress/StateKey.vue'
import { periodText } from '../../ui/progress/wording'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { useLoaded } from '../../ui/loaded'
import { useDesk } from '../results/desk-context'
import FilterBar from '../results/FilterBar.vue'
import TrendSection from '../results/TrendSection.vue'
import CauseList from './CauseList.vue'
import CheckScores from './CheckScores.vue'
import FluencyBox from './FluencyBox.vue'
import FactHistory from '../results/FactHistory.vue'
import NumberSenseBox from './NumberSenseBox.vue'
import SupportSettings from './SupportSettings.vue'
import TroubleLists from './TroubleLists.vue'
import SpeedSettings from '../SpeedSettings.vue'

const { schoolClass, studentId } = defineProps<{ schoolClass: SchoolClass; studentId: string }>()

const router = useRouter()
const { filter, isFiltered, showFinding } = useDesk()
const entry = useLoaded(
  async () => (await call('progress.ofClass', { classId: schoolClass.id, studentId, filter: filter.value }))[0],
)
const openFact = ref<FactKey | null>(null)

/** Facts with answers that the grid has no square for, such as a true 2 × 12 asked for with a 24. */
const offGrid = computed(() => {
  const progress = entry.value?.progress
  const answered = Object.keys(progress?.summaries ?? {}) as FactKey[]
  return answered.filter((fact) => !progress?.facts.includes(fact) || !isInTables(factOf(fact)))
})

const totals = computed(() => {
  if (!entry.value) return []
  const { accuracy, afterHelp, recognition, notAnswered } = entry.value.progress
  return [
    { only: 'from-memory', name: t('progress.fromMemory'), value: accuracy.outOf > 0 && scoreText(accuracy) } as const,
    ...(afterHelp.outOf > 0
      ? [{ only: 'after-help', name: t('progress.afterHelp'), value: scoreText(afterHelp) } as const]
      : []),
    {
      only: 'recognition',
      name: t('progress.byRecognising'),
      value: recognition.outOf > 0 && scoreText(recognition),
    } as const,
    ...(notAnswered > 0
      ? [{ only: 'not-answered', name: t('progress.notAnswered'), value: notAnswered } as const]
      : []),
  ]
})

function showNeighbour(step: number) {
  const { students } = schoolClass
  const neighbour = students.at((students.findIndex(({ id }) => id === studentId) + step) % students.length)
  return router.push({ name: 'student', params: { studentId: neighbour?.id } })
}
</script>

<template>
  <div v-if="entry" class="stack">
    <header class="row">
      <AppButton :icon="ArrowLeft" :label="$t('progress.back')" @click="router.push({ name: 'progress' })" />
      <AvatarIcon :avatar="entry.student.avatar" size="2.8rem" />
      <div class="who">
        <h2 class="two-lines">{{ fullLabel(entry.student, schoolClass.students) }}</h2>
        <p class="quiet">{{ periodText(entry.progress.days, isFiltered) }}</p>
      </div>
      <div class="row">
        <FilterBar :class-id="schoolClass.id" />
        <AppButton :icon="Printer" @click="router.push({ name: 'reports', query: { studentId } })">{{
          $t('progress.printReport')
        }}</AppButton>
        <AppButton :icon="ChevronLeft" :label="$t('progress.previous')" @click="showNeighbour(-1)" />
        <AppButton :icon="ChevronRight" :label="$t('progress.next')" @click="showNeighbour(1)" />
      </div>
    </header>

    <div class="with-aside">
      <div class="stack">
        <section class="box stack map">
          <ProgressGrid :progress="entry.progress" @open="openFact = $event" />
          <div class="key">
            <StateKey
              :counts="entry.progress"
              explained
              with-few
              :with-quick="Object.values(entry.progress.speeds).includes('quick')"
              :with-slow="Object.values(entry.progress.speeds).includes('slow')"
            />
          </div>
          <p class="quiet">{{ gridNoteText(entry.progress.set) }} {{ $t('progress.clickForHistory') }}</p>
          <p v-if="offGrid.length > 0" class="row quiet">
            {{ $t('progress.offGrid') }}
            <AppButton v-for="fact in offGrid" :key="fact" tone="quiet" @click="openFact = fact">{{
              factText(fact)
            }}</AppButton>
          </p>
        </section>
        <FluencyBox :class-id="schoolClass.id" :student="entry.student" />
        <CheckScores :student-id />
        <NumberSenseBox
          v-if="entry.progress.numberSense"
          :student="entry.student"
          :number-sense="entry.progress.numberSense"
        />
        <SpeedSettings :student="entry.student" />
        <SupportSettings :student-id="entry.student.id" />
      </div>

      <div class="stack">
        <dl class="box totals">
          <div v-for="{ only, name, value } in totals" :key="only">
            <dt>{{ name }}</dt>
            <dd>
              <button
                v-if="value"
                type="button"
                class="figure"
                @click="showFinding(entry.student, { text: name, query: { only } })"
              >
                {{ value }}
              </button>
              <template v-else>{{ $t('common.none') }}</template>
            </dd>
          </div>
        </dl>
        <CauseList :row="entry" />
        <TroubleLists :progress="entry.progress" @open="openFact = $event" />
      </div>
    </div>

    <TrendSection :school-class :student-id />

    <FactHistory v-if="openFact" :row="entry" :fact="openFact" @close="openFact = null" />
  </div>
</template>

<style scoped>
.who {
  flex: 1 1 14rem;
  min-width: 0;
}

.map {
  --grid-height: clamp(23.5rem, 100vh - 28rem, 34rem);
}

.key {
  font-size: var(--text-s);
}

.totals {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-4);
  padding-block: var(--space-3);
}

dt {
  color: var(--ink-soft);
  font-size: var(--text-s);
}

dd {
  font-size: var(--text-l);
  font-weight: bold;
}
</style>
