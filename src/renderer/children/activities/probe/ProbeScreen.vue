<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, watch } from 'vue'
import { asShown, recallOf } from '../../../../core/learning/typed-response'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import { useTimeout } from '../../../ui/timer'
import LeaveButtons from '../../play/LeaveButtons.vue'
import QuestionPanel from '../../play/QuestionPanel.vue'
import { provideSitting, REPLY_MS } from '../../play/sitting'
import SittingScene from '../../play/SittingScene.vue'
import StillThere from '../../play/StillThere.vue'
import ProbeCover from './ProbeCover.vue'

const { classId, studentId } = defineProps<{ classId: string; studentId: string }>()

const READY_MS = 1500

const sitting = provideSitting(classId, studentId, { outlastsReload: true })
const { send, isPaused } = sitting
const view = computed(() => (sitting.screen.value?.view.activity === 'probe' ? sitting.screen.value.view : null))

watch(sitting.isInterrupted, (isInterrupted) => isInterrupted && sitting.sendPause(), { flush: 'sync' })

useTimeout(() => {
  if (view.value?.part === 'still-there') return { afterMs: REPLY_MS, run: () => send({ type: 'gone' }) }
  if (isPaused.value || (view.value?.part !== 'asking' && view.value?.part !== 'waiting')) return null
  return { afterMs: view.value.fact ? view.value.msLeft : READY_MS, run: () => send({ type: 'next' }) }
})

// Once begun, a probe notices an empty chair by itself.
sitting.watchesForAbsence.value = () => view.value === null
</script>

<template>
  <SittingScene activity="probe">
    <template #default="{ welcome }">
      <QuestionPanel
        v-if="view?.fact"
        :number="view.asked"
        :question="asShown(recallOf(view.fact))"
        @answer="sitting.answer"
      >
        <AppButton large @click="send({ type: 'blank' })">{{ $t('check.skip') }}</AppButton>
      </QuestionPanel>

      <template v-else-if="view?.part === 'still-there'">
        <StillThere
          v-if="!isPaused"
          :children="[sitting.student]"
          :classmates="sitting.schoolClass.students"
          @here="send({ type: 'here' })"
          @gone="send({ type: 'gone' })"
        />
      </template>

      <section v-else :key="view?.part ?? 'welcome'" class="panel notice">
        <ProbeCover aria-hidden="true" />
        <h2 v-if="view?.part === 'waiting'" v-focus tabindex="-1">{{ $t('probe.getReady') }}</h2>
        <template v-else-if="view">
          <h2 v-focus tabindex="-1">{{ $t(view.part === 'done' ? 'probe.timeUp' : 'probe.stopped') }}</h2>
          <p>{{ $t(view.part === 'done' ? 'probe.thanks' : 'probe.stoppedText') }}</p>
          <div class="row"><LeaveButtons activity="probe" /></div>
        </template>
        <template v-else-if="welcome.probeMinutes">
          <h2>{{ $t('probe.name') }}</h2>
          <p>{{ $t('probe.rules', welcome.probeMinutes) }}</p>
          <AppButton v-focus large tone="sunny" :icon="Play" @click="sitting.start({ activity: 'probe' })">{{
            $t('sitting.start')
          }}</AppButton>
        </template>
        <template v-else>
          <p>{{ $t('sitting.noFacts') }}</p>
          <div class="row"><LeaveButtons activity="probe" /></div>
        </template>
      </section>
    </template>
  </SittingScene>
</template>

<style scoped>
.notice {
  display: grid;
  gap: var(--space-3);
  place-content: center;
  justify-items: center;
  width: 42rem;
  min-height: 22.9rem;
  font-size: var(--text-xl);
  text-align: center;
}

h2 {
  color: var(--teal-dark);
  font-size: var(--text-2xl);
}

.row {
  gap: var(--space-4);
}
</style>
