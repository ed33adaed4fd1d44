<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { Learner } from '../../../../api/sittings'
import type { TypingTime } from '../../../../core/learning/speed'
import { call } from '../../../bridge'
import LeaveButtons from '../../play/LeaveButtons.vue'
import OwnRiver from '../../play/OwnRiver.vue'
import { provideSitting } from '../../play/sitting'
import SittingScene from '../../play/SittingScene.vue'
import { useComfort } from '../../../ui/stores/comfort'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import { useCountdown } from './countdown'
import PracticeQuestions from './PracticeQuestions.vue'
import WarmUp from './WarmUp.vue'

const { classId, studentId } = defineProps<{ classId: string; studentId: string }>()

const sitting = provideSitting(classId, studentId)
const part = ref<'river' | 'warm-up' | 'questions' | 'done'>('river')
const secondsLeft = useCountdown(sitting, () => part.value === 'questions')
const comfort = useComfort()
const hasClock = sitting.learning.showClock && !comfort.has('noTimeLimits') && !comfort.has('noCountdown')
const secondsShown = computed(() => Math.max(0, secondsLeft.value))
let lifeBefore = 0

function start({ riverLife, needsWarmUp }: Learner) {
  sitting.begin('practice')
  lifeBefore = riverLife
  part.value = needsWarmUp ? 'warm-up' : 'questions'
}

function saveTyping(typing: TypingTime) {
  if (sitting.turn) sitting.turn.traces.withTyping = true
  return sitting.saving.save(
    () => call('sittings.saveTyping', { studentId, typing }),
    () => (part.value = 'questions'),
  )
}

// At the station the child has just said that they are ready.
watch(sitting.learner, (learner) => sitting.turn && learner?.facts.length && start(learner), { once: true })

const finish = () => sitting.save({ isLast: true }, () => (part.value = 'done'))
</script>

<template>
  <SittingScene activity="practice">
    <template #status>
      <p v-if="hasClock && part === 'questions'" class="clock" role="timer">
        {{
          $t('practice.clock', {
            minutes: Math.floor(secondsShown / 60),
            seconds: String(secondsShown % 60).padStart(2, '0'),
          })
        }}
      </p>
    </template>
    <template #default="{ learner }">
      <OwnRiver
        v-if="part === 'river'"
        :life="learner.riverLife"
        :heading="learner.facts.length > 0 ? $t('practice.yourRiver') : $t('sitting.noFacts')"
      >
        <AppButton v-if="learner.facts.length > 0" v-focus large tone="sunny" :icon="Play" @click="start(learner)">{{
          $t('sitting.start')
        }}</AppButton>
        <LeaveButtons v-else activity="practice" />
      </OwnRiver>
      <WarmUp v-else-if="part === 'warm-up'" @done="saveTyping" />
      <PracticeQuestions v-else-if="part === 'questions'" :learner :seconds-left @done="finish" />
      <OwnRiver v-else :life="learner.riverLife" :before="lifeBefore" :heading="$t('practice.wellDone')">
        <LeaveButtons activity="practice" />
      </OwnRiver>
    </template>
  </SittingScene>
</template>

<style scoped>
.clock {
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--paper);
  font-size: var(--text-l);
  font-weight: bold;
}
</style>
