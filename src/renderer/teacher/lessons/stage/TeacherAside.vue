<script setup lang="ts">
import { ref } from 'vue'
import type { LessonState } from '../../../../api/lessons'
import type { SchoolClass } from '../../../../api/records'
import { spell } from '../../../../core/facts/fact'
import { call } from '../../../bridge'
import { onEverySecond } from '../../../ui/timer'
import { equationText, factText, shortLabel } from '../../../locales/format'
import BoardMarks from '../BoardMarks.vue'
import HeardMeter from '../HeardMeter.vue'
import { useLive, type LessonControls } from '../live-lesson'
import SceneSlide from './SceneSlide.vue'
import ScreenAnswers from './ScreenAnswers.vue'

/** Her own panel, which exists only while the class has a display of its own. */
const { state, controls } = defineProps<{ state: LessonState; schoolClass: SchoolClass; controls: LessonControls }>()

const { id: lessonId } = state.lesson
// The room's answers come with no event, since hundreds may come at once.
const looks = ref(0)
onEverySecond(() => state.activity === 'everyone' && looks.value++)
const aside = useLive(async () => {
  void looks.value
  // A game locks the desk, and asking for anything private would then ask for the PIN.
  return state.activity === 'game' ? null : call('lessons.aside', { lessonId })
})
const marks = ref<InstanceType<typeof BoardMarks> | null>(null)

async function confirm() {
  const questionId = marks.value && aside.value?.question?.id
  if (!questionId) return
  await call('boards.confirm', { lessonId, questionId })
  if (state.scene.name === 'showMe' && state.scene.phase === 'show') await controls.send({ type: 'next' })
}

defineExpose({ confirm })
</script>

<template>
  <div class="stack preview" :class="{ small: state.activity === 'showMe', half: state.activity === 'everyone' }">
    <SceneSlide :scene="state.scene" :school-class />
    <HeardMeter class="panel" :state />
  </div>

  <BoardMarks
    v-if="state.activity === 'showMe' && aside?.question"
    ref="marks"
    :lesson="state.lesson"
    :question="aside.question"
    :students="schoolClass.students"
    @confirm="confirm"
  />
  <section v-else class="panel stack notes" :class="state.activity">
    <h2 v-if="'fact' in state.scene">{{ equationText(spell(state.scene.fact)) }}</h2>
    <ScreenAnswers
      v-if="state.activity === 'everyone'"
      :lesson="state.lesson"
      :answers="aside?.screenAnswers ?? []"
      :students="schoolClass.students"
    />
    <p v-else>{{ $t(`lesson.tips.${state.activity}`) }}</p>
    <p v-if="state.activity === 'round' && aside?.lastTurn" class="last" role="status">
      {{
        $t(`lesson.last.${aside.lastTurn.response.given === null ? aside.lastTurn.response.outcome : 'said'}`, {
          name: shortLabel(aside.lastTurn.student, schoolClass.students),
          fact: factText(aside.lastTurn.response.fact),
          given: aside.lastTurn.response.given,
        })
      }}
    </p>
  </section>
</template>

<style scoped>
.preview {
  flex: none;

  .slide {
    zoom: 0.66;
  }

  .heard {
    min-width: 0;
    padding: var(--space-3) var(--space-4);
  }
}

.small .slide {
  zoom: 0.26;
}

.half .slide {
  zoom: 0.42;
}

.notes {
  flex: 0 1 21rem;
}

.showMe {
  flex-basis: 58rem;
  place-content: center;
  height: 26rem;
  font-size: var(--text-l);
  text-align: center;
}

.notes.everyone {
  flex-basis: 40rem;
  align-content: start;
  height: 32rem;
  max-height: 100%;
  overflow-y: auto;
}

h2 {
  color: var(--teal-dark);
  font-size: var(--text-2xl);
}

.last {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-s);
  background: var(--sun-pale);
  font-weight: bold;
}
</style>
