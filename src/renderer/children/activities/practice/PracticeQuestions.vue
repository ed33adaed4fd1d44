<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Learner } from '../../../../api/sittings'
import { productOf, type Fact } from '../../../../core/facts/fact'
import { nextQuestion } from '../../../../core/learning/practice/next-question'
import { afterAnswer, startSitting } from '../../../../core/learning/practice/sitting'
import type { Timing } from '../../../../core/learning/speed'
import { responseTo } from '../../../../core/learning/typed-response'
import { t } from '../../../locales'
import AnswerEntry from '../../play/AnswerEntry.vue'
import CardPanel from '../../play/CardPanel.vue'
import QuestionPanel from '../../play/QuestionPanel.vue'
import { newSeed } from '../../../ui/seed'
import { useSitting } from '../../play/sitting'
import AppButton from '../../../ui/AppButton.vue'
import { spokenCard } from '../../../ui/flash-card-words'
import ReadAloud from '../../../ui/ReadAloud.vue'
import { playSound } from '../../../ui/sounds'
import LastRight from './LastRight.vue'

const { learner, secondsLeft } = defineProps<{ learner: Learner; secondsLeft: number }>()
const emit = defineEmits<{ done: [] }>()

/** When the time is up, a missed fact that is due back still gets this long. */
const OVERTIME_SECONDS = 45

const session = useSitting()
const sitting = shallowRef(startSitting({ isPlacement: learner.needsPlacement, seed: newSeed() }))
const question = shallowRef(nextQuestion(sitting.value, learner.knowledge, learner.today))
const isCorrecting = ref(false)
const lastRight = shallowRef<Fact | null>(null)

const correction = computed(() =>
  t('practice.typeIt', { ...question.value.fact, result: productOf(question.value.fact) }),
)

/** Placement is never cut short, however slowly the child types, unless others are waiting at the station. */
function askNext({ knowledge, today }: Learner) {
  const next = nextQuestion(sitting.value, knowledge, today)
  const isPlacing = next.purpose === 'placement'
  const overtime = isPlacing || next.purpose === 'comeback' ? OVERTIME_SECONDS : 0
  if (secondsLeft <= -overtime && (!isPlacing || session.turn)) return emit('done')
  question.value = next
  isCorrecting.value = false
}

function answer(typed: number | 'dont-know', timing?: Timing) {
  const asked = question.value
  const response = { ...responseTo(asked, typed), ...timing }
  const isRight = response.outcome === 'right'
  return session.save(
    { response, help: isRight ? undefined : { kind: 'correction', facts: [asked.fact] } },
    (updated) => {
      sitting.value = afterAnswer(sitting.value, asked, response.outcome)
      lastRight.value = isRight ? asked.fact : null
      isCorrecting.value = !isRight
      if (!isRight) return
      playSound('right')
      askNext(updated)
    },
  )
}
</script>

<template>
  <CardPanel v-if="isCorrecting" :fact="question.fact" :heading="correction">
    <AnswerEntry in-one-row :prompt="correction" :only="productOf(question.fact)" @answer="askNext(learner)" />
    <div class="aloud"><ReadAloud :text="spokenCard(question.fact, session.learning.help)" /></div>
  </CardPanel>
  <div v-else class="asking">
    <!-- The next question is there at once, and the last one's tick stands above it. -->
    <LastRight :fact="lastRight" />
    <QuestionPanel :number="sitting.turns.length" :question @answer="answer">
      <AppButton large @click="answer('dont-know')">{{ $t('common.dontKnow') }}</AppButton>
    </QuestionPanel>
  </div>
</template>

<style scoped>
.asking {
  display: grid;
  gap: var(--space-3);
  justify-items: center;
  margin-bottom: 3rem;
}

.card-panel {
  position: relative;
}

.aloud {
  position: absolute;
  inset: var(--space-2) var(--space-3) auto auto;
}
</style>
