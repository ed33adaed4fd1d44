<script setup lang="ts">
import { House, Pause, Play, Flag, Users } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import { vFocus } from '../../ui/focus'
import FormDialog from '../../ui/FormDialog.vue'
import { useKeptFocus } from '../../ui/kept-focus'
import LessonFrame from './LessonFrame.vue'
import LessonHub from './LessonHub.vue'
import { useLesson } from './live-lesson'
import RegisterDialog from './RegisterDialog.vue'
import LessonStage from './stage/LessonStage.vue'
import SceneSlide from './stage/SceneSlide.vue'

/** An open lesson. With one display the class is looking at this page. */
const { lessonId } = defineProps<{ lessonId: string }>()

const router = useRouter()
const { state, schoolClass, ...controls } = useLesson(lessonId)
const dialog = ref<'register' | 'end' | null>(null)
const status = computed(() => state.value?.lesson.status)
const isShown = ref(false)

// Until the displays are arranged, a game that is on the second one would be taken for unplugged.
watch(status, async (now) => {
  if (now === 'ended') return router.replace({ name: 'lesson-summary', params: { lessonId } })
  await call('projector.show', { lessonId, isOnStage: now === 'running' })
  await controls.refresh()
  isShown.value = true
})

useKeptFocus({ startsOnHeading: false })
</script>

<template>
  <template v-if="isShown && state && schoolClass">
    <LessonFrame v-if="status === 'paused'" :title="$t('lesson.paused')">
      <SceneSlide :scene="state.scene" :school-class />
      <template #buttons>
        <AppButton large :icon="House" @click="router.push({ name: 'home' })">{{ $t('game.home') }}</AppButton>
        <AppButton large :icon="Flag" @click="dialog = 'end'">{{ $t('lesson.end.button') }}</AppButton>
        <AppButton v-focus large tone="sunny" :icon="Play" @click="controls.change({ status: 'running' })">{{
          $t('lesson.carryOn')
        }}</AppButton>
      </template>
    </LessonFrame>

    <component
      :is="state.activity ? LessonStage : LessonHub"
      v-else-if="status === 'running'"
      :state
      :school-class
      :controls
    >
      <AppButton
        large
        :icon="Users"
        :label="$t('lesson.register.title')"
        :caption="$t('lesson.captions.absent')"
        @click="dialog = 'register'"
      />
      <AppButton
        large
        :icon="Pause"
        :label="$t('lesson.pause')"
        :caption="$t('lesson.captions.pause')"
        @click="controls.change({ status: 'paused' })"
      />
      <AppButton large :icon="Flag" @click="dialog = 'end'">{{ $t('lesson.end.button') }}</AppButton>
    </component>

    <RegisterDialog v-if="dialog === 'register'" :lesson="state.lesson" @close="dialog = null" />
    <FormDialog
      v-if="dialog === 'end'"
      :title="$t('lesson.end.title')"
      :action-label="$t('lesson.end.button')"
      :action="() => controls.change({ status: 'ended' })"
      @close="dialog = null"
    >
      <p>{{ $t('lesson.heard', { heard: state.heardCount, present: state.presentCount }) }}</p>
      <p>{{ $t('lesson.end.text') }}</p>
    </FormDialog>
  </template>
</template>
