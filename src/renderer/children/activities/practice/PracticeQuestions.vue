<script setup lang="ts">
import { resultOf, type Fact } from '../../../../core/facts/fact'
import type { PracticeView } from '../../../../core/sittings/practice'
import { t } from '../../../locales'
import { factText } from '../../../locales/format'
import AnswerEntry from '../../play/AnswerEntry.vue'
import CardPanel from '../../play/CardPanel.vue'
import QuestionPanel from '../../play/QuestionPanel.vue'
import { useSitting } from '../../play/sitting'
import AppButton from '../../../ui/AppButton.vue'
import { spokenCard } from '../../../ui/flash-card-words'
import ReadAloud from '../../../ui/ReadAloud.vue'
import LastRight from './LastRight.vue'

defineProps<{ view: Extract<PracticeView, { part: 'question' | 'correction' }>; number: number }>()

const { learning, answer, send } = useSitting()

const correctionOf = (fact: Fact) => t('practice.typeIt', { fact: factText(fact), result: resultOf(fact) })
</script>

<template>
  <CardPanel v-if="view.part === 'correction'" :fact="view.fact" :heading="correctionOf(view.fact)">
    <AnswerEntry in-one-row :prompt="correctionOf(view.fact)" :only="resultOf(view.fact)" @answer="answer" />
    <div class="aloud"><ReadAloud :text="spokenCard(view.fact, learning.help)" /></div>
  </CardPanel>
  <div v-else class="asking">
    <!-- The next question is there at once, and the last one's tick stands above it. -->
    <LastRight :fact="view.lastRight" />
    <QuestionPanel :number :question="view.question" @answer="answer">
      <AppButton large @click="send({ type: 'dont-know' })">{{ $t('common.dontKnow') }}</AppButton>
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
