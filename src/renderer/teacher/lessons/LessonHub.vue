<script setup lang="ts">
import { ArrowLeftRight, ClipboardCheck } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { LED_ACTIVITIES, PLANNED_ACTIVITIES, type LessonState } from '../../../api/lessons'
import type { SchoolClass } from '../../../api/records'
import { isGameName } from '../../../core/games'
import { call } from '../../bridge'
import { gameNames } from '../../children/activities'
import { useRoomOnWall } from '../room/room-status'
import StationChoices from '../station/StationChoices.vue'
import AppButton from '../../ui/AppButton.vue'
import { vFocus } from '../../ui/focus'
import FormDialog from '../../ui/FormDialog.vue'
import HeardMeter from './HeardMeter.vue'
import LessonFrame from './LessonFrame.vue'
import type { LessonControls } from './live-lesson'
import { goToRoom } from './navigation'
import PastLessons from './PastLessons.vue'
import TeamsDialog from './TeamsDialog.vue'
import TodaysFacts from './TodaysFacts.vue'
import WayCard from './WayCard.vue'
import WholeTableButton from './WholeTableButton.vue'

/** Where she chooses what comes next. The slot holds the buttons that every part of a lesson has. */
const { state, schoolClass, controls } = defineProps<{
  state: LessonState
  schoolClass: SchoolClass
  controls: LessonControls
}>()

const OTHER_WAYS = [...gameNames, 'room', 'station', 'paper'] as const

const router = useRouter()
const chosen = ref<(typeof OTHER_WAYS)[number] | null>(null)
const { id: lessonId, classId } = state.lesson
const back = router.currentRoute.value.fullPath
const room = useRoomOnWall()
const led = computed(() => (room.value?.classId === classId ? LED_ACTIVITIES : PLANNED_ACTIVITIES))

async function openPaper() {
  const { absentIds, facts } = state.lesson
  const studentIds = schoolClass.students.flatMap(({ id }) => (absentIds.includes(id) ? [] : [id])).join()
  await router.push({
    name: 'paper',
    params: { classId },
    query: { studentIds, facts: facts.join(), within: 'sets', back },
  })
  await call('projector.leaveStage')
}

function choose(way: (typeof OTHER_WAYS)[number]) {
  if (way === 'room') return goToRoom(router, state.lesson)
  if (way === 'paper' && state.hasSecondDisplay) return openPaper()
  chosen.value = way
}
</script>

<template>
  <LessonFrame :title="$t('lesson.start.title', { name: schoolClass.name })">
    <template #tools><slot /></template>

    <div class="hub" :style="{ '--led': led.length, '--others': OTHER_WAYS.length }">
      <section class="panel row today">
        <TodaysFacts
          :facts="state.lesson.facts"
          :deck="schoolClass.deck"
          :save="(facts) => controls.change({ facts })"
        />
        <HeardMeter class="push" :state />
      </section>
      <WayCard
        v-for="(activity, index) in led"
        :key="activity"
        v-focus="index === 0"
        class="led"
        :way="activity"
        :disabled="activity === 'teach' && state.lesson.facts.length === 0"
        @click="controls.send({ type: 'open', activity })"
      />
      <WayCard v-for="way in OTHER_WAYS" :key="way" :way @click="choose(way)" />
    </div>

    <template #buttons>
      <PastLessons :class-id />
      <WholeTableButton :state :controls />
      <AppButton v-if="state.hasSecondDisplay" large :icon="ArrowLeftRight" @click="call('projector.swap')">{{
        $t('lesson.swap')
      }}</AppButton>
      <AppButton
        large
        :tone="state.unmarkedCount > 0 ? 'sunny' : 'plain'"
        :icon="ClipboardCheck"
        @click="router.push({ name: 'lesson-boards', params: { lessonId } })"
        >{{ $t('lesson.boards.toMark', state.unmarkedCount) }}</AppButton
      >
    </template>
  </LessonFrame>

  <TeamsDialog v-if="isGameName(chosen)" :activity="chosen" :state @close="chosen = null" />
  <FormDialog
    v-else-if="chosen === 'station'"
    width="42rem"
    :title="$t('lesson.ways.station.name')"
    :action-label="$t('station.start')"
    :action="() => router.push({ name: 'station', params: { classId }, query: { back } })"
    @close="chosen = null"
  >
    <StationChoices />
  </FormDialog>
  <FormDialog
    v-else-if="chosen === 'paper'"
    :title="$t('lesson.private.title')"
    :action-label="$t('lesson.private.show')"
    :action="openPaper"
    @close="chosen = null"
  >
    <p>{{ $t('lesson.private.text') }}</p>
  </FormDialog>
</template>

<style scoped>
.hub {
  display: grid;
  grid-template-columns: repeat(calc(var(--led) * var(--others)), minmax(0, 1fr));
  gap: var(--space-3);
  width: 61rem;

  & > * {
    grid-column: span var(--led);
  }

  .led {
    grid-column: span var(--others);
  }

  .today {
    grid-column: 1 / -1;
    padding-block: var(--space-2);
  }
}
</style>
