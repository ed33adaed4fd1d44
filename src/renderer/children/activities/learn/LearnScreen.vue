<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import { isFinished } from '../../../../core/sittings/sitting'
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

const { screen, start, showWelcome } = provideSitting(classId, studentId)
const view = computed(() => {
  const shown = screen.value?.view
  return shown?.activity === 'animals' || shown?.activity === 'learn' ? shown : null
})
</script>

<template>
  <SittingScene activity="learn">
    <template #status><StepDots v-if="view && !isFinished(view)" v-bind="view.progress" /></template>
    <template #default="{ welcome }">
      <LearnMenu v-if="!screen || !view" :welcome @choose="start" />
      <MeetAnimals v-else-if="view.activity === 'animals' && view.task" :key="screen.number" :task="view.task" />
      <TablePath v-else-if="view.activity === 'learn' && view.card" v-bind="view.card" :index="view.progress.done" />
      <OwnRiver
        v-else
        :life="screen.riverLife"
        :before="welcome.riverLife"
        :heading="
          view.activity === 'animals'
            ? $t('learn.metAll')
            : $t(view.isDivision ? 'division.learn.done' : 'learn.tableDone', { table: view.table })
        "
      >
        <AppButton large tone="primary" @click="showWelcome"
          >{{ $t('learn.more') }}<ArrowRight aria-hidden="true"
        /></AppButton>
        <LeaveButtons activity="learn" />
      </OwnRiver>
    </template>
  </SittingScene>
</template>
