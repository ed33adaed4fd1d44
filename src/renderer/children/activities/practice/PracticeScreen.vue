<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, watch } from 'vue'
import LeaveButtons from '../../play/LeaveButtons.vue'
import OwnRiver from '../../play/OwnRiver.vue'
import { provideSitting } from '../../play/sitting'
import SittingScene from '../../play/SittingScene.vue'
import { useComfort } from '../../../ui/stores/comfort'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import { onEverySecond } from '../../../ui/timer'
import PracticeQuestions from './PracticeQuestions.vue'
import WarmUp from './WarmUp.vue'

const { classId, studentId } = defineProps<{ classId: string; studentId: string }>()

const sitting = provideSitting(classId, studentId)
const { screen, turn, learning, secondsAtWork } = sitting
const view = computed(() => (screen.value?.view.activity === 'practice' ? screen.value.view : null))
const isAsking = computed(() => view.value?.part === 'question' || view.value?.part === 'correction')

const comfort = useComfort()
const hasClock = learning.showClock && !comfort.has('noTimeLimits') && !comfort.has('noCountdown')
const secondsShown = computed(() =>
  Math.max(0, turn?.secondsLeft.value ?? learning.practiceMinutes * 60 - secondsAtWork.value),
)

const start = () => sitting.start({ activity: 'practice', isAtStation: turn !== null })

if (turn) {
  // The child has just said that they are ready.
  watch(sitting.welcome, (welcome) => welcome?.tables.length && start(), { once: true })
  watch(view, (now, before) => (turn.traces.withTyping ||= before?.part === 'warm-up' && now?.part !== 'warm-up'))
} else onEverySecond(() => isAsking.value && !sitting.isPaused.value && (secondsAtWork.value += 1))
</script>

<template>
  <SittingScene activity="practice">
    <template #status>
      <p v-if="hasClock && isAsking" class="clock" role="timer">
        {{
          $t('practice.clock', {
            minutes: Math.floor(secondsShown / 60),
            seconds: String(secondsShown % 60).padStart(2, '0'),
          })
        }}
      </p>
    </template>
    <template #default="{ welcome }">
      <template v-if="screen && view">
        <WarmUp v-if="view.part === 'warm-up'" :number="view.number" :progress="view.progress" />
        <PracticeQuestions v-else-if="view.part !== 'done'" :view :number="screen.number" />
        <OwnRiver v-else :life="screen.riverLife" :before="welcome.riverLife" :heading="$t('practice.wellDone')">
          <LeaveButtons activity="practice" />
        </OwnRiver>
      </template>
      <OwnRiver v-else-if="welcome.tables.length === 0" :life="welcome.riverLife" :heading="$t('sitting.noFacts')">
        <LeaveButtons activity="practice" />
      </OwnRiver>
      <OwnRiver v-else-if="!turn" :life="welcome.riverLife" :heading="$t('practice.yourRiver')">
        <AppButton v-focus large tone="sunny" :icon="Play" @click="start">{{ $t('sitting.start') }}</AppButton>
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
