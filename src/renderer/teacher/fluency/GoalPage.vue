<script setup lang="ts">
import { ArrowLeft, PencilLine, Play, Printer, Target } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import type { SchoolClass } from '../../../api/records'
import type { Goal } from '../../../core/probes/goal'
import { call } from '../../bridge'
import { dayText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import GoalGraph from '../../ui/fluency/GoalGraph.vue'
import PaceChart from '../../ui/fluency/PaceChart.vue'
import ProbeTable from '../../ui/fluency/ProbeTable.vue'
import { formText, goalFiguresOf, probeRateText, rightInText, setText, verdictNote } from '../../ui/fluency/wording'
import KeyFigures from '../../ui/progress/KeyFigures.vue'
import { useDesk } from '../results/desk-context'
import { useFluency } from './figures'
import FluentChart from './FluentChart.vue'
import FluentFacts from './FluentFacts.vue'
import GoalDialog from './GoalDialog.vue'
import PaperScores from './PaperScores.vue'
import VerdictTag from './VerdictTag.vue'

const { schoolClass, studentId } = defineProps<{ schoolClass: SchoolClass; studentId: string }>()

const router = useRouter()
const { fullName } = useDesk()
const { children, reload } = useFluency(() => ({ classId: schoolClass.id, studentId }))
const child = computed(() => children.value?.[0])
const isSettingGoal = ref(useRoute().query.dialog === 'goal')
const scoring = ref<{ day: string | null } | null>(null)
const ended = ref<Goal | null>(null)

// Coming back to this page must not open the dialog again.
if (isSettingGoal.value) void router.replace({ query: {} })

const print = (kind: string) => router.push({ name: 'reports', query: { kind, studentIds: studentId } })

async function setGoal(goal: Goal | null) {
  const before = child.value?.goal ?? null
  await call('goals.set', { studentId, goal })
  ended.value = goal ? null : before
  reload()
}
</script>

<template>
  <div v-if="child" class="stack goal-page">
    <header class="row page-heading">
      <AppButton :icon="ArrowLeft" :label="$t('fluency.back')" @click="router.push({ name: 'fluency' })" />
      <AvatarIcon :avatar="child.student.avatar" size="2.4rem" />
      <h2 class="who">
        <RouterLink :to="{ name: 'student', params: { studentId } }">{{ fullName(child.student) }}</RouterLink>
      </h2>
      <AppButton v-if="child.goal" :icon="Printer" @click="print('goalGraph')">{{ $t('goals.print') }}</AppButton>
      <AppButton :tone="child.goal ? 'plain' : 'primary'" :icon="Target" @click="isSettingGoal = true">{{
        $t(child.goal ? 'goals.change' : 'goals.set')
      }}</AppButton>
      <AppButton v-if="child.goal" tone="quiet" @click="setGoal(null)">{{ $t('goals.end') }}</AppButton>
    </header>
    <div v-if="ended && !child.goal" class="banner">
      <p role="status">{{ $t('goals.ended') }}</p>
      <AppButton @click="setGoal({ ...ended })">{{ $t('desk.undo') }}</AppButton>
    </div>

    <div class="with-aside">
      <section class="box stack">
        <h3>{{ formText(child.form) }}</h3>
        <KeyFigures v-if="child.goal || child.course.probes.length > 0" :figures="goalFiguresOf(child)" />
        <p>
          <VerdictTag v-if="child.course.verdict" :verdict="child.course.verdict" />
          {{ verdictNote(child.course) }}
        </p>
        <GoalGraph :child />
        <ProbeTable
          v-if="child.course.probes.length > 0"
          v-slot="{ probe }"
          :probes="child.course.probes.toReversed()"
          :has-goal="child.goal !== null"
        >
          <RouterLink v-if="probe.id" class="figure" :to="{ name: 'summary', params: { occasionId: probe.id } }">{{
            rightInText(probe)
          }}</RouterLink>
          <button v-else type="button" class="figure" @click="scoring = { day: probe.day }">
            {{ rightInText(probe) }}
          </button>
        </ProbeTable>
      </section>

      <div class="stack">
        <section class="box stack">
          <h3>{{ $t('probes.title') }}</h3>
          <p class="quiet">{{ $t('probes.about') }}</p>
          <div class="row">
            <AppButton
              v-if="!schoolClass.isArchived"
              :icon="Play"
              @click="router.push({ name: 'probe', params: { classId: schoolClass.id, studentId } })"
              >{{ $t('probes.startNow') }}</AppButton
            >
            <AppButton :icon="Printer" @click="print('probeSheets')">{{ $t('probes.printSheet') }}</AppButton>
            <AppButton :icon="PencilLine" @click="scoring = { day: null }">{{ $t('probes.enterScore') }}</AppButton>
          </div>
        </section>
        <section class="box stack">
          <h3>{{ $t('fluency.title') }}</h3>
          <FluentFacts :child />
          <FluentChart :class-id="schoolClass.id" :student-id />
          <template v-if="child.student.quickMs !== null"
            ><h4>{{ $t('fluency.pace') }}</h4>
            <PaceChart :pace="child.fluency.pace" :width="400"
          /></template>
        </section>
        <section v-if="child.others.length > 0" class="box stack">
          <h3>{{ $t('probes.others') }}</h3>
          <p class="quiet">{{ $t('probes.othersNote') }}</p>
          <ul>
            <li v-for="probe in child.others.toReversed()" :key="probe.id ?? probe.day" class="row">
              {{ dayText(probe.day) }} <strong>{{ probeRateText(probe) }}</strong>
              <span class="quiet">{{ setText(probe.set) }}</span>
            </li>
          </ul>
        </section>
      </div>
    </div>

    <GoalDialog v-if="isSettingGoal" :child @saved="reload" @close="isSettingGoal = false" />
    <PaperScores
      v-if="scoring"
      :class-id="schoolClass.id"
      :children="[child]"
      :start-day="scoring.day"
      @saved="reload"
      @close="scoring = null"
    />
  </div>
</template>

<style scoped>
.who {
  flex: 1 1 6rem;
  overflow-wrap: anywhere;

  a {
    color: inherit;
  }
}

@media (width < 75rem) {
  div.goal-page > div.with-aside {
    grid-template-columns: minmax(0, 1fr);
  }
}

.figure {
  color: inherit;
}
</style>
