<script setup lang="ts">
import { ClipboardCheck, ClipboardList, FileText, House } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { missSummaryOf } from '../../../core/learning/miss-summary'
import { call } from '../../bridge'
import { t } from '../../locales'
import { factText, listText, shortLabel } from '../../locales/format'
import MissSummary from '../../ui/progress/MissSummary.vue'
import { activityName } from '../../ui/progress/wording'
import AppButton from '../../ui/AppButton.vue'
import { useKeptFocus } from '../../ui/kept-focus'
import NameTag from '../../ui/NameTag.vue'
import { useLoaded } from '../../ui/loaded'
import { useLesson } from './live-lesson'
import PrivateCover from './PrivateCover.vue'
import TeamSummary from './TeamSummary.vue'
import { whenText } from './wording'

const { lessonId } = defineProps<{ lessonId: string }>()

const router = useRouter()
const { fullPath: back } = useRoute()
const { state, schoolClass } = useLesson(lessonId)
const summary = useLoaded(() => call('lessons.summary', { lessonId }))

const groups = computed(() => {
  const among = (ids: string[] = []) => summary.value?.students.filter(({ id }) => ids.includes(id)) ?? []
  return { notHeard: among(summary.value?.notHeardIds), absent: among(summary.value?.lesson.absentIds) }
})

const hasTeams = computed(() => Boolean(summary.value?.teamAnswers.length || summary.value?.teamClaims.length))

const given = computed(() => summary.value?.answers.filter(({ outcome }) => outcome !== 'blank') ?? [])
const ways = computed(() =>
  [...Map.groupBy(given.value, ({ activity }) => activity)].map(([activity, { length }]) =>
    t('lesson.summary.way', { way: activityName(activity), n: length }),
  ),
)

const unmarkedSets = computed(() => Map.groupBy(summary.value?.unmarkedSheets ?? [], ({ setId }) => setId))

useKeptFocus()
</script>

<template>
  <PrivateCover v-if="state && schoolClass && summary" :state>
    <main class="stack summary">
      <header class="row">
        <div>
          <h1>{{ $t('lesson.summary.title', { name: schoolClass.name }) }}</h1>
          <p class="row quiet">
            <span>{{ whenText(summary.lesson) }}</span>
            <span>{{ listText(summary.lesson.facts.map(factText)) }}</span>
          </p>
        </div>
        <AppButton
          :icon="ClipboardList"
          @click="router.push({ name: 'progress', params: { classId: schoolClass.id } })"
          >{{ $t('desk.name') }}</AppButton
        >
        <AppButton tone="primary" :icon="House" @click="router.push({ name: 'home' })">{{ $t('game.home') }}</AppButton>
      </header>

      <div v-if="state.unmarkedCount > 0 || unmarkedSets.size > 0" class="banner">
        <p>{{ $t('lesson.summary.waiting') }}</p>
        <AppButton
          v-if="state.unmarkedCount > 0"
          :icon="ClipboardCheck"
          @click="router.push({ name: 'lesson-boards', params: { lessonId } })"
          >{{ $t('lesson.boards.toMark', state.unmarkedCount) }}</AppButton
        >
        <AppButton
          v-for="[setId, { length }] in unmarkedSets"
          :key="setId"
          :icon="FileText"
          @click="router.push({ name: 'paper-mark', params: { classId: schoolClass.id, setId }, query: { back } })"
          >{{ $t('lesson.summary.markSheets', length) }}</AppButton
        >
      </div>

      <div class="columns">
        <section class="box stack" aria-labelledby="missed">
          <h2 id="missed">{{ $t('lesson.summary.missed') }}</h2>
          <MissSummary :summary="missSummaryOf(summary.answers)" :students="summary.students" />
          <p v-if="hasTeams" class="quiet">{{ $t('summary.besideTeams') }}</p>
        </section>

        <div class="stack">
          <section class="box stack">
            <h2>{{ $t('lesson.heard', { heard: state.heardCount, present: state.presentCount }) }}</h2>
            <p v-if="ways.length > 0" class="quiet">{{ ways.join($t('common.listSeparator')) }}</p>
            <template v-for="(students, group) in groups" :key="group">
              <template v-if="students.length > 0">
                <h3>{{ $t(`lesson.summary.${group}`) }}</h3>
                <ul class="row names" :class="group" :aria-label="$t(`lesson.summary.${group}`)">
                  <li v-for="student in students" :key="student.id">
                    <NameTag :avatar="student.avatar" :name="shortLabel(student, summary.students)" />
                  </li>
                </ul>
              </template>
            </template>
            <AppButton
              v-if="state.unmarkedCount === 0 && summary.answers.some(({ activity }) => activity === 'showMe')"
              :icon="ClipboardCheck"
              @click="router.push({ name: 'lesson-boards', params: { lessonId } })"
              >{{ $t('lesson.summary.markAgain') }}</AppButton
            >
          </section>
          <TeamSummary v-if="hasTeams" :answers="summary.teamAnswers" :claims="summary.teamClaims" />
        </div>
      </div>
    </main>
  </PrivateCover>
</template>

<style scoped>
.summary {
  max-width: 84rem;
  margin-inline: auto;
  padding: var(--space-5);
  overflow-wrap: anywhere;
}

header > div {
  flex: 1;
}

header p {
  gap: var(--space-4);
}

.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 23rem;
  gap: var(--space-3);
  align-items: start;
}

.names {
  gap: var(--space-1);
}

.notHeard {
  --tag: var(--sun-pale);
}
</style>
