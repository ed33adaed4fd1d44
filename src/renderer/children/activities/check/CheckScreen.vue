<script setup lang="ts">
import { Play } from '@lucide/vue'
import { ANSWER_SECONDS } from '../../../../core/check/run'
import { asShown, recallOf } from '../../../../core/learning/typed-response'
import LeaveButtons from '../../play/LeaveButtons.vue'
import QuestionPanel from '../../play/QuestionPanel.vue'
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

const { sitting, view, isTimed, part, isAsking } = useCheckRun(classId, studentId)
const { send } = sitting
const hasCountdown = !useComfort().has('noCountdown')
</script>

<template>
  <SittingScene activity="check">
    <template #status><StepDots v-if="view && isAsking" v-bind="view.progress" /></template>
    <template #paused>
      <p v-if="view?.isTimed && part === 'questions'">
        {{ $t(view.isPausedOften ? 'check.pausedOften' : 'check.pauseNote') }}
      </p>
    </template>
    <template #default="{ welcome }">
      <section v-if="!view" class="panel notice">
        <h2>{{ $t('check.name') }}</h2>
        <template v-if="sitting.learning.check === 'national' || welcome.tables.length > 0">
          <p>{{ isTimed ? $t('check.timedRules', { seconds: ANSWER_SECONDS }) : $t('check.untimedRules') }}</p>
          <p>{{ $t('check.practiceFirst') }}</p>
          <AppButton v-focus large tone="sunny" :icon="Play" @click="sitting.start({ activity: 'check' })">{{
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
        <p>{{ $t('check.realOnes', view.progress.all) }}</p>
        <AppButton large tone="sunny" :icon="Play" @click="send({ type: 'next' })">{{ $t('check.go') }}</AppButton>
      </section>

      <section v-else-if="view.score" class="panel notice wide">
        <CheckEnding v-bind="view.score" :is-paused-often="view.isPausedOften" />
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
          @here="send({ type: 'here' })"
          @gone="send({ type: 'gone' })"
        />
      </template>

      <div v-else class="asking">
        <template v-if="view.fact">
          <TimeLeft v-if="isTimed && hasCountdown" />
          <QuestionPanel
            :number="view.progress.done"
            :question="asShown(recallOf(view.fact))"
            :limit-ms="isTimed ? ANSWER_SECONDS * 1000 : null"
            @answer="sitting.answer"
            @blank="send({ type: 'blank' })"
          >
            <AppButton v-if="!isTimed" large @click="send({ type: 'blank' })">{{ $t('check.skip') }}</AppButton>
          </QuestionPanel>
        </template>
        <section v-else class="panel notice gap" role="status">
          <h2 v-focus tabindex="-1">
            {{
              part === 'practice'
                ? $t('check.nextPractice', { n: view.progress.done + 1 })
                : $t('check.nextQuestion', { n: view.progress.done + 1, all: view.progress.all })
            }}
          </h2>
          <p v-if="view.wasLate">{{ $t('check.cameLate') }}</p>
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
