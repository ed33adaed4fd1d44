<script setup lang="ts">
import { ArrowLeft, CircleCheck } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { ClassQuestion } from '../../../api/room'
import { resultOf } from '../../../core/facts/fact'
import { asShown, recallOf } from '../../../core/learning/typed-response'
import { call } from '../../bridge'
import { shortLabel } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import { useAttempt } from '../../ui/attempt'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import BigSum from '../../ui/BigSum.vue'
import FactPicture from '../../ui/FactPicture.vue'
import { vFocus } from '../../ui/focus'
import RiverScene from '../../ui/RiverScene.vue'
import { asPlayers, useAudience } from '../play/audience'
import ChildGrid from '../play/ChildGrid.vue'
import QuestionPanel from '../play/QuestionPanel.vue'
import { useSeats } from './seats'

/** One question of the teacher's. Children who share the screen answer it one after another. */
const { question } = defineProps<{ question: ClassQuestion }>()

const router = useRouter()
const seats = useSeats()
const { failure, attempt } = useAttempt()
const savedIds = ref<string[]>([])
const pickedId = ref<string | null>(null)

const isShared = computed(() => seats.children.length > 1)
const waiting = computed(() =>
  seats.children.filter(({ id }) => ![...question.answeredIds, ...savedIds.value].includes(id)),
)
const child = computed(() =>
  question.isRevealed ? undefined : waiting.value.find(({ id }) => !isShared.value || id === pickedId.value),
)
const atKeys = computed(() => (child.value ? [child.value] : seats.children))

useAudience(() => asPlayers(atKeys.value.map(({ id }) => id)))

function answer(given: number | 'dont-know') {
  const studentId = child.value?.id
  if (!studentId) return
  return attempt(async () => {
    await call('seats.answer', { studentId, questionId: question.id, given })
    savedIds.value = [...savedIds.value, studentId]
  })
}
</script>

<template>
  <RiverScene far-bank="24vh" near-bank="24vh">
    <header>
      <AppButton v-if="child && isShared" large :icon="ArrowLeft" :label="$t('common.back')" @click="pickedId = null" />
      <h1 class="one-line">
        <template v-if="atKeys.length === 1 && atKeys[0]"
          ><AvatarIcon :avatar="atKeys[0].avatar" />{{ shortLabel(atKeys[0], seats.classmates) }}</template
        >
        <template v-else>{{ $t('lesson.ways.everyone.name') }}</template>
      </h1>
      <p v-if="failure" class="note warning" role="alert">{{ failure }}</p>
      <p v-else-if="child && isShared" class="note" data-aloud>{{ $t('everyone.lookAway') }}</p>
      <AppButton v-if="!(child && isShared)" class="push" large @click="router.push({ name: 'seats' })">{{
        $t('room.notUs', seats.children.length)
      }}</AppButton>
    </header>

    <section v-if="question.isRevealed" v-focus class="panel sheet" tabindex="-1" :aria-label="$t('everyone.answer')">
      <BigSum :fact="question.fact" is-answered />
      <FactPicture class="array" :fact="question.fact" />
      <p v-if="question.ownAnswer === resultOf(question.fact)" class="own right">
        <CircleCheck aria-hidden="true" />{{ $t('everyone.youWereRight') }}
      </p>
      <p v-else-if="question.ownAnswer !== null" class="own">
        {{ $t('everyone.youTyped', { n: question.ownAnswer }) }}
      </p>
    </section>

    <QuestionPanel
      v-else-if="child"
      :key="child.id"
      class="asking"
      :number="0"
      :question="asShown(recallOf(question.fact))"
      :is-secret="isShared"
      @answer="answer"
    >
      <AppButton large data-needs-pause @click="answer('dont-know')">{{ $t('common.dontKnow') }}</AppButton>
    </QuestionPanel>

    <section v-else-if="waiting.length > 0" class="panel sheet" data-aloud>
      <BigSum :fact="question.fact" :is-answered="false" />
      <h2>{{ $t('room.whoseTurn') }}</h2>
      <ChildGrid class="turns" :students="waiting" :named-among="seats.classmates" @pick="pickedId = $event" />
    </section>

    <section v-else class="panel sheet" data-aloud>
      <BigSum :fact="question.fact" :is-answered="false" />
      <h2 v-focus tabindex="-1"><CircleCheck aria-hidden="true" />{{ $t('everyone.isIn', seats.children.length) }}</h2>
      <p>{{ $t('everyone.wait') }}</p>
    </section>
  </RiverScene>
</template>

<style scoped>
header {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding: var(--space-3) var(--space-3) 0;
}

h1,
h2,
.own {
  display: flex;
  gap: var(--space-2);
  align-items: center;
}

h1,
.note {
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--paper);
  font-size: var(--text-l);
  font-weight: bold;
}

.note {
  background: var(--sun);
}

.asking,
.sheet {
  max-width: calc(100% - 1.5rem);
  margin: auto;
}

.sheet {
  --sum-size: 4.5rem;
  display: flex;
  flex-direction: column;
  gap: var(--space-4);
  align-items: center;
  justify-content: center;
  width: 44rem;
  min-height: 22rem;
  max-height: calc(100% - 5.5rem);
  font-size: var(--text-xl);
}

h2 {
  color: var(--teal-dark);
  font-size: var(--text-2xl);
}

.array {
  width: 100%;
}

.sheet .turns {
  grid-template-columns: repeat(auto-fit, 45%);
  width: 100%;
  font-size: var(--text-xl);
}

.right {
  color: var(--leaf);
  font-weight: bold;
}
</style>
