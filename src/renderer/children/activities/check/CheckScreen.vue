<script setup lang="ts">
import { Play } from '@lucide/vue'
import { ANSWER_SECONDS, isPausedOften } from '../../../../core/check/run'
import LeaveButtons from '../../play/LeaveButtons.vue'
import QuestionPanel from '../../play/QuestionPanel.vue'
import { provideSitting } from '../../play/sitting'
import SittingScene from '../../play/SittingScene.vue'
import StepDots from '../../play/StepDots.vue'
import StillThere from '../../play/StillThere.vue'
import { useComfort } from '../../../ui/stores/comfort'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import { useCheckRun } from './check-run'
import CheckEnding from './CheckEnding.vue'
import TimeLeft from './TimeLeft.vue'

const { classId, studentId } = defineProps<{ classId: string; studentId: string }>()

const sitting = provideSitting(classId, studentId)
const { run, isTimed, part, isAsking, facts, fact, begin, answer, reply, goTo } = useCheckRun(sitting)
const hasCountdown = isTimed && !useComfort().has('noCountdown')
</script>

<template>
  <SittingScene activity="check">
    <template #status><StepDots v-if="run && isAsking" :done="run.index" :all="facts.length" /></template>
    <template #paused>
      <p v-if="run?.isTimed && part === 'questions'">
        {{ $t(isPausedOften(run) ? 'check.pausedOften' : 'check.pauseNote') }}
      </p>
    </template>
    <template #default="{ learner }">
      <section v-if="!run" class="panel notice">
        <h2>{{ $t('check.name') }}</h2>
        <template v-if="sitting.learning.check === 'national' || learner.facts.length > 0">
          <p>{{ isTimed ? $t('check.timedRules', { seconds: ANSWER_SECONDS }) : $t('check.untimedRules') }}</p>
          <p>{{ $t('check.practiceFirst') }}</p>
          <AppButton v-focus large tone="sunny" :icon="Play" @click="begin(learner.facts)">{{
            $t('sitting.start')
          }}</AppButton>
        </template>
        <template v-else>
          <p>{{ $t('sitting.noFacts') }}</p>
          <div class="row"><LeaveButtons activity="check" /></div>
        </template>
      </section>

      <section v-else-if="part === 'ready'" class="panel notice">
        <h2 v-focus tabindex="-1">{{ $t('check.ready') }}</h2>
        <p>{{ $t('check.realOnes', facts.length) }}</p>
        <AppButton large tone="sunny" :icon="Play" @click="goTo('questions')">{{ $t('check.go') }}</AppButton>
      </section>

      <section v-else-if="part === 'score'" class="panel notice wide">
        <CheckEnding :run />
        <div class="row"><LeaveButtons activity="check" /></div>
      </section>

      <section v-else-if="part === 'left'" class="panel notice">
        <h2 v-focus tabindex="-1">{{ $t('check.stopped') }}</h2>
        <p>{{ $t('check.stoppedText') }}</p>
        <div class="row"><LeaveButtons activity="check" /></div>
      </section>

      <template v-else-if="part === 'still-there'">
        <StillThere
          v-if="!sitting.isPaused.value"
          :children="[sitting.student]"
          :classmates="sitting.schoolClass.students"
          @here="reply"
          @gone="goTo('left')"
        />
      </template>

      <div v-else class="asking">
        <template v-if="fact">
          <TimeLeft v-if="hasCountdown" />
          <QuestionPanel
            :number="run.index"
            :question="{ kind: 'recall', fact }"
            :limit-ms="run.isTimed ? ANSWER_SECONDS * 1000 : null"
            @answer="answer"
            @blank="answer('blank')"
          >
            <AppButton v-if="!run.isTimed" large @click="answer('blank')">{{ $t('check.skip') }}</AppButton>
          </QuestionPanel>
        </template>
        <section v-else class="panel notice gap" role="status">
          <h2 v-focus tabindex="-1">
            {{
              part === 'practice'
                ? $t('check.nextPractice', { n: run.index + 1 })
                : $t('check.nextQuestion', { n: run.index + 1, all: facts.length })
            }}
          </h2>
        </section>
      </div>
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

.asking {
  position: relative;

  .time-left {
    position: absolute;
    inset: auto auto calc(100% + var(--space-3)) 50%;
    translate: -50% 0;
  }
}

h2 {
  color: var(--teal-dark);
  font-size: var(--text-2xl);
}

.gap h2 {
  color: var(--ink-soft);
}

.row {
  gap: var(--space-4);
}
</style>
