<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { ref } from 'vue'
import LeaveButtons from '../../play/LeaveButtons.vue'
import OwnRiver from '../../play/OwnRiver.vue'
import { provideSitting } from '../../play/sitting'
import SittingScene from '../../play/SittingScene.vue'
import StepDots from '../../play/StepDots.vue'
import AppButton from '../../../ui/AppButton.vue'
import LearnMenu from './LearnMenu.vue'
import MeetAnimals from './MeetAnimals.vue'
import TablePath from './TablePath.vue'

const { classId, studentId } = defineProps<{ classId: string; studentId: string }>()

const sitting = provideSitting(classId, studentId)
const chosen = ref<'animals' | number | null>(null)
const steps = ref<{ done: number; all: number } | null>(null)
const isDone = ref(false)
let lifeBefore = 0

function choose(next: 'animals' | number | null) {
  sitting.begin(next === 'animals' ? 'animals' : 'learn')
  lifeBefore = sitting.learner.value?.riverLife ?? 0
  chosen.value = next
  isDone.value = false
}

function finish() {
  return sitting.save({ isLast: true }, () => {
    steps.value = null
    isDone.value = true
  })
}
</script>

<template>
  <SittingScene activity="learn">
    <template #status><StepDots v-if="steps" v-bind="steps" /></template>
    <template #default="{ learner }">
      <OwnRiver
        v-if="isDone"
        :life="learner.riverLife"
        :before="lifeBefore"
        :heading="chosen === 'animals' ? $t('learn.metAll') : $t('learn.tableDone', { table: chosen })"
      >
        <AppButton large tone="primary" @click="choose(null)"
          >{{ $t('learn.more') }}<ArrowRight aria-hidden="true"
        /></AppButton>
        <LeaveButtons activity="learn" />
      </OwnRiver>
      <LearnMenu v-else-if="chosen === null" :learner @choose="choose" />
      <MeetAnimals v-else-if="chosen === 'animals'" @progress="steps = $event" @done="finish" />
      <TablePath v-else :table="chosen" :set="learner.facts" @progress="steps = $event" @done="finish" />
    </template>
  </SittingScene>
</template>
