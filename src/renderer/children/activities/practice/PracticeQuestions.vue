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
import FactPicture from '../../../ui/FactPicture.vue'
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
    <div class="aloud"><ReadAloud :text="`${spokenCard(view.fact, learning.help)} ${$t('voice.nowTypeIt')}`" /></div>
  </CardPanel>
  <div v-else class="asking">
    <!-- The next question is there at once, and the last one's tick stands above it. -->
    <LastRight :fact="view.lastRight" />
    <div :class="{ 'with-array': view.array }">
      <div v-if="view.array" class="panel array"><FactPicture :key="number" :fact="view.array" covered /></div>
      <QuestionPanel :number :question="view.question" @answer="answer">
        <AppButton large @click="send({ type: 'dont-know' })">{{ $t('common.dontKnow') }}</AppButton>
      </QuestionPanel>
    </div>
  </div>
</template>

<style scoped>
.asking {
  display: grid;
  gap: var(--space-3);
  justify-items: center;
  margin-bottom: 3rem;
}

.with-array {
  display: flex;
  gap: var(--space-3);

  .question-panel {
    width: 37rem;
    padding-inline: var(--space-2);
  }
}

/* Its height comes from the question's, so that nothing moves between one array and the next. */
.array {
  position: relative;
  width: 23.5rem;
  font-size: var(--text-l);

  > * {
    position: absolute;
    inset: var(--space-3);
  }
}

/* An upright tablet. */
@media screen and (max-width: 62em) {
  .with-array {
    flex-direction: column;
  }

  .array {
    width: auto;
    height: 16rem;
    font-size: var(--text-m);
  }
}

.card-panel {
  position: relative;
}

.aloud {
  position: absolute;
  inset: var(--space-2) var(--space-3) auto auto;
}
</style>
