<script setup lang="ts">
import { ArrowLeft, Check } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { commandKeyOf } from '../../../core/keys'
import { call } from '../../bridge'
import { factText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import ChoiceChip from '../../ui/ChoiceChip.vue'
import { isDoublePress } from '../../ui/double-press'
import { onGameKey } from '../../ui/events'
import { useKeptFocus } from '../../ui/kept-focus'
import BoardMarks from './BoardMarks.vue'
import LessonFrame from './LessonFrame.vue'
import { useLesson, useLive } from './live-lesson'
import PrivateCover from './PrivateCover.vue'

/** Show me, marked afterwards. */
const { lessonId } = defineProps<{ lessonId: string }>()

const router = useRouter()
const { state, schoolClass } = useLesson(lessonId)
const questions = useLive(() => call('boards.list', { lessonId }))
const chosenId = ref<string>()
const question = computed(() => questions.value?.find(({ id }) => id === chosenId.value))
const marks = ref<InstanceType<typeof BoardMarks> | null>(null)
const movedOn = ref<{ id: string; done: number; next: number }>()

const nextToMark = () => questions.value?.find(({ id, isConfirmed }) => !isConfirmed && id !== chosenId.value)

watch(questions, (all) => (chosenId.value ??= (nextToMark() ?? all?.[0])?.id))

const numberOf = (wantedId: string) => (questions.value?.findIndex(({ id }) => id === wantedId) ?? 0) + 1

async function confirm() {
  const questionId = chosenId.value
  if (!questionId) return
  await call('boards.confirm', { lessonId, questionId })
  const next = chosenId.value === questionId ? nextToMark() : undefined
  if (!next) return
  chosenId.value = next.id
  movedOn.value = { id: next.id, done: numberOf(questionId), next: numberOf(next.id) }
}

// The second half of a double press would record everyone as right for a question that she has not looked at.
onGameKey((event) => marks.value && commandKeyOf(event) === 'c' && !isDoublePress(event) && confirm())

function goBack() {
  return router.push({
    name: state.value?.lesson.status === 'ended' ? 'lesson-summary' : 'lesson',
    params: { lessonId },
  })
}

useKeptFocus()
</script>

<template>
  <PrivateCover v-if="state && schoolClass && questions" :state>
    <LessonFrame :title="$t('lesson.boards.title')">
      <template #back><AppButton large :icon="ArrowLeft" :label="$t('common.back')" @click="goBack" /></template>
      <template #tools>
        <p role="status">
          <strong v-if="movedOn && movedOn.id === chosenId && !question?.isConfirmed" class="moved-on">{{
            $t('lesson.boards.movedOn', movedOn)
          }}</strong>
        </p>
      </template>
      <template v-if="question">
        <nav class="panel stack" :aria-label="$t('lesson.boards.questions')">
          <ChoiceChip
            v-for="(one, index) in questions"
            :key="one.id"
            :chosen="one.id === chosenId"
            @click="chosenId = one.id"
          >
            <small>{{ index + 1 }}</small>
            {{ factText(one.fact) }}
            <Check v-if="one.isConfirmed" role="img" :aria-label="$t('lesson.boards.marked')" />
          </ChoiceChip>
        </nav>
        <BoardMarks ref="marks" :lesson="state.lesson" :question :students="schoolClass.students" @confirm="confirm" />
      </template>
      <p v-else class="panel">{{ $t('lesson.boards.none') }}</p>
      <template #buttons>
        <AppButton large :tone="state.unmarkedCount === 0 ? 'sunny' : 'plain'" @click="goBack">{{
          $t(state.unmarkedCount === 0 ? 'game.done' : 'lesson.boards.later')
        }}</AppButton>
      </template>
    </LessonFrame>
  </PrivateCover>
</template>

<style scoped>
.moved-on {
  padding: var(--space-2) var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--paper);
}

nav {
  flex: none;
  gap: var(--space-2);
  width: 10.5rem;
  max-height: 100%;
  padding: var(--space-3);
  overflow-y: auto;
}

.chip {
  justify-content: start;
  padding-inline: var(--space-2);
  white-space: nowrap;
}

small {
  min-width: 1.5em;
  border-radius: var(--radius-pill);
  background: var(--sun);
  line-height: 1.5;
}
</style>
