<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { productOf } from '../../../core/facts/fact'
import LeaveButtons from '../../play/LeaveButtons.vue'
import QuestionPanel from '../../play/QuestionPanel.vue'
import { provideSitting } from '../../play/sitting'
import SittingScene from '../../play/SittingScene.vue'
import StepDots from '../../play/StepDots.vue'
import AppButton from '../../ui/AppButton.vue'
import { vFocus } from '../../ui/focus'
import { ANSWER_SECONDS, useCheckRun } from './check-run'

const { classId, studentId } = defineProps<{ classId: string; studentId: string }>()

const sitting = provideSitting(classId, studentId)
const { isNational, isTimed, part, facts, index, isInGap, toLearn, begin, enter, answer } = useCheckRun(sitting)

const isAsking = computed(() => part.value === 'practice' || part.value === 'questions')
const fact = computed(() => facts.value[index.value])
</script>

<template>
  <SittingScene activity="check">
    <template #status><StepDots v-if="isAsking" :done="index" :all="facts.length" /></template>
    <template #default="{ learner }">
      <section v-if="part === 'welcome'" class="panel notice">
        <h2>{{ $t('check.name') }}</h2>
        <template v-if="isNational || learner.facts.length > 0">
          <p>{{ isTimed ? $t('check.timedRules', { seconds: ANSWER_SECONDS }) : $t('check.untimedRules') }}</p>
          <p>{{ $t('check.practiceFirst') }}</p>
          <AppButton v-focus large tone="sunny" :icon="Play" @click="begin(learner.facts)">{{
            $t('sitting.start')
          }}</AppButton>
        </template>
        <p v-else>{{ $t('sitting.noFacts') }}</p>
      </section>

      <section v-else-if="part === 'ready'" class="panel notice">
        <h2 v-focus tabindex="-1">{{ $t('check.ready') }}</h2>
        <p>{{ $t('check.realOnes', facts.length) }}</p>
        <AppButton large tone="sunny" :icon="Play" @click="enter('questions')">{{ $t('check.go') }}</AppButton>
      </section>

      <section v-else-if="part === 'score'" class="panel notice wide">
        <h2 v-focus tabindex="-1">
          {{ $t('check.score', { right: facts.length - toLearn.length, all: facts.length }) }}
        </h2>
        <p>{{ toLearn.length > 0 ? $t('check.toLearn') : $t('check.allRight') }}</p>
        <ul>
          <li v-for="(missed, place) in toLearn" :key="place">
            {{ $t('facts.equation', { ...missed, result: productOf(missed) }) }}
          </li>
        </ul>
        <div class="row"><LeaveButtons activity="check" /></div>
      </section>

      <section v-else-if="isInGap || !fact" class="panel notice gap" role="status">
        <h2 v-focus tabindex="-1">
          {{
            part === 'practice'
              ? $t('check.nextPractice', { n: index + 1 })
              : $t('check.nextQuestion', { n: index + 1, all: facts.length })
          }}
        </h2>
      </section>
      <QuestionPanel
        v-else
        :number="index"
        :question="{ kind: 'recall', fact }"
        :limit-ms="isTimed ? ANSWER_SECONDS * 1000 : null"
        @answer="(typed, timing) => fact && answer(fact, typed, timing)"
        @blank="fact && answer(fact, 'blank')"
      >
        <AppButton v-if="!isTimed" large @click="fact && answer(fact, 'blank')">{{ $t('check.skip') }}</AppButton>
      </QuestionPanel>
    </template>
  </SittingScene>
</template>

<style scoped>
.notice {
  display: grid;
  gap: var(--space-4);
  place-content: center;
  justify-items: center;
  width: 42rem;
  min-height: 22.9rem;
  font-size: var(--text-xl);
  text-align: center;
}

.wide {
  width: 58rem;
}

h2 {
  color: var(--teal-dark);
  font-size: var(--text-2xl);
}

.gap h2 {
  color: var(--ink-soft);
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  justify-content: center;
}

li {
  width: 7.4em;
  border-radius: var(--radius-m);
  background: var(--sun-pale);
  font-size: calc(var(--text-l) * 1.1);
  font-weight: bold;
  line-height: 1.8;
}

.row {
  gap: var(--space-4);
}
</style>
