<script setup lang="ts">
import { ArrowLeft, LayoutGrid, Play } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Lesson } from '../../../api/lessons'
import type { FactKey } from '../../../core/facts/fact'
import { call } from '../../bridge'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import { useKeptFocus } from '../../ui/kept-focus'
import LessonFrame from './LessonFrame.vue'
import PastLessons from './PastLessons.vue'
import RegisterGrid from './RegisterGrid.vue'
import TodaysFacts from './TodaysFacts.vue'

/** The projector may be on already, so this shows the plan's facts, and not whose misses they come from. */
const { classId } = defineProps<{ classId: string }>()

const router = useRouter()
const schoolClass = useSchool().classWithId(classId)
const facts = ref<FactKey[] | null>(null)
const absentIds = ref<string[]>([])

const goTo = ({ id }: Lesson) => router.replace({ name: 'lesson', params: { lessonId: id } })

async function prepare() {
  if (!schoolClass) return router.replace({ name: 'home' })
  const open = await call('lessons.open', { classId })
  if (open) return goTo(open)
  absentIds.value = await call('lessons.absentToday', { classId })
  facts.value = (await call('progress.plan', { classId })).facts.map(({ fact }) => fact)
}

async function start(followsPlan: boolean) {
  const lesson = await call('lessons.start', { classId, facts: facts.value ?? [], absentIds: absentIds.value })
  const activity = lesson.facts.length > 0 ? 'teach' : 'round'
  if (followsPlan) await call('lessons.command', { lessonId: lesson.id, command: { type: 'open', activity } })
  await goTo(lesson)
}

void prepare()

useKeptFocus()
</script>

<template>
  <LessonFrame v-if="schoolClass && facts" :title="$t('lesson.start.title', { name: schoolClass.name })">
    <template #back>
      <AppButton large :icon="ArrowLeft" :label="$t('game.home')" @click="router.push({ name: 'home' })" />
    </template>
    <template #tools><PastLessons :class-id /></template>

    <section class="panel start">
      <div class="row">
        <h2>{{ $t('lesson.register.title') }}</h2>
        <p class="quiet">{{ $t('lesson.register.note') }}</p>
        <strong class="push" role="status">{{
          $t('lesson.register.count', {
            here: schoolClass.students.filter(({ id }) => !absentIds.includes(id)).length,
            all: schoolClass.students.length,
          })
        }}</strong>
      </div>
      <RegisterGrid v-model="absentIds" :students="schoolClass.students" />
      <div class="row plan">
        <TodaysFacts :facts :deck="schoolClass.deck" :save="async (chosen) => (facts = chosen)" />
        <p class="quiet">{{ $t('lesson.start.plan') }}</p>
      </div>
    </section>

    <template #buttons>
      <AppButton large :icon="LayoutGrid" @click="start(false)">{{ $t('lesson.start.choose') }}</AppButton>
      <AppButton large tone="sunny" :icon="Play" @click="start(true)">{{ $t('lesson.start.withPlan') }}</AppButton>
    </template>
  </LessonFrame>
</template>

<style scoped>
.start {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr) auto;
  gap: var(--space-3);
  width: 61rem;
  max-height: 100%;
  padding-block: var(--space-4) var(--space-3);
}

.plan {
  gap: var(--space-5);
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);

  p {
    flex: 1;
    text-align: end;
    text-wrap: balance;
  }
}
</style>
