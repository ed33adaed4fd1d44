<script setup lang="ts">
import { ArrowLeft, ChevronsRight, Keyboard, LayoutGrid, MonitorOff } from '@lucide/vue'
import { computed, ref, watch, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import type { Command, LessonState } from '../../../../api/lessons'
import type { SchoolClass } from '../../../../api/records'
import type { Fact } from '../../../../core/facts/fact'
import { typeKey } from '../../../../core/facts/typing'
import { agreesWith } from '../../../../core/lesson/round'
import { t } from '../../../locales'
import AppButton from '../../../ui/AppButton.vue'
import LessonFrame from '../LessonFrame.vue'
import type { LessonControls } from '../live-lesson'
import { goToRoom, playHere } from '../navigation'
import WholeTableButton from '../WholeTableButton.vue'
import { activityAfter, FORWARD_KEYS, pressesIn } from './presses'
import SceneSlide from './SceneSlide.vue'
import { onStageKey } from './stage-keys'
import TeacherAside from './TeacherAside.vue'
import TypedAnswer from './TypedAnswer.vue'
import { wordsOfWay } from '../wording'

/** An activity that she leads. With one display it is the children's view, and with two it is her panel. */
const { state, controls } = defineProps<{ state: LessonState; schoolClass: SchoolClass; controls: LessonControls }>()

const router = useRouter()
const aside = ref<InstanceType<typeof TeacherAside> | null>(null)
/** Null while she is not typing. */
const typed = ref<string | null>(null)
/** Why the last key could not be used. The class may see it, so it never tells a mark. */
const hint = ref<'markOrType' | 'isTyped' | 'isMarked' | 'markLater' | null>(null)

const presses = computed(() => pressesIn(state.scene))
const isAsking = computed(() => state.scene.name === 'round' && !state.scene.isAnswered)
const following = computed(() => activityAfter(state.activity))
const title = computed(() => {
  const { activity, scene } = state
  const name = t(`${wordsOfWay(scene.name === 'game' ? scene.activity : activity)}.name`)
  if (scene.name === 'showMe' || scene.name === 'everyone')
    return t('lesson.questionNumber', { name, number: scene.number })
  return 'slide' in scene ? t('lesson.slideOf', { name, number: scene.number, count: scene.count }) : name
})

const toHub = () => controls.send({ type: 'open', activity: null })
const toFollowing = () => controls.send({ type: 'open', activity: following.value })
const blank = () => controls.send({ type: 'blank' })

const KEYS_ANYWHERE: Record<string, () => unknown> = {
  b: blank,
  '.': blank,
  l: toHub,
  n: toFollowing,
  p: () => controls.change({ status: 'paused' }),
  c: () => (state.activity === 'showMe' && !aside.value ? (hint.value = 'markLater') : aside.value?.confirm()),
}

function type(key: string) {
  hint.value = null
  if (key === 'Backspace' && !typed.value) typed.value = null
  else if (key !== 'Enter') typed.value = typeKey(typed.value ?? '', key, 'number')
  else if (typed.value) return controls.send({ type: 'mark', said: Number(typed.value) })
  else hint.value = 'markOrType'
}

/** Once a number is typed, it is the child's answer. No key records anything else for them, or moves on without it. */
function pressAfterTyping(key: string, command: Command, fact: Fact) {
  const mark = command.type === 'mark' && typeof command.said !== 'number' ? command.said : null
  if (FORWARD_KEYS.includes(key) || (mark && agreesWith(mark, Number(typed.value), fact))) return type('Enter')
  if (command.type === 'back') typed.value = hint.value = null
  else hint.value = 'isTyped'
}

function press(key: string, isDouble: boolean) {
  if (/^F\d+$|^Escape$|^Shift$/.test(key)) return
  if (state.scene.name === 'blank') return isDouble || blank()
  if (isAsking.value && /^(\d|Backspace|Enter)$/.test(key)) return (isDouble && key === 'Enter') || type(key)
  // A slide that goes by too soon can be had back at a glance. A mark given by accident cannot.
  const command = presses.value.find(({ keys }) => keys.includes(key))?.command
  if (isDouble && !(command && 'slide' in state.scene)) return
  if (command && typed.value && state.scene.name === 'round') return pressAfterTyping(key, command, state.scene.fact)
  if (state.scene.name === 'round' && !command && /^[\drwd ]$/.test(key))
    hint.value = isAsking.value ? 'markOrType' : 'isMarked'
  return command ? controls.send(command) : KEYS_ANYWHERE[key]?.()
}

onStageKey((key, isDouble) => controls.inTurn(() => press(key, isDouble)))

watch(
  () => JSON.stringify(state.scene),
  () => (typed.value = hint.value = null),
)

// The projector was unplugged in the middle of a game. Every move is saved, so the game carries on here.
watchEffect(() => {
  if (state.scene.name === 'game' && !state.hasSecondDisplay) void playHere(router, state.scene)
})
</script>

<template>
  <LessonFrame :title>
    <template #back
      ><AppButton
        v-if="state.activity === 'everyone'"
        large
        :icon="ArrowLeft"
        @click="goToRoom(router, state.lesson)"
        >{{ $t('lesson.ways.room.name') }}</AppButton
      ><AppButton
        v-else
        large
        :icon="LayoutGrid"
        :label="$t('lesson.toHub')"
        :caption="$t('lesson.captions.toHub')"
        aria-keyshortcuts="L"
        @click="toHub"
    /></template>
    <template #tools>
      <AppButton v-if="following" large :icon="ChevronsRight" aria-keyshortcuts="N" @click="toFollowing">{{
        $t(`lesson.ways.${following}.name`)
      }}</AppButton>
      <AppButton
        large
        :icon="MonitorOff"
        :label="$t('lesson.blank')"
        :caption="$t('lesson.captions.blank')"
        aria-keyshortcuts="B"
        @click="blank"
      />
      <slot />
    </template>

    <TeacherAside v-if="state.hasSecondDisplay" ref="aside" :state :school-class :controls />
    <button
      v-else-if="state.scene.name === 'blank'"
      type="button"
      class="dark"
      :aria-label="$t('lesson.unblank')"
      @click="blank"
    />
    <SceneSlide v-else :scene="state.scene" :school-class />

    <template #buttons>
      <p v-if="hint" class="hint" role="alert">{{ $t(`lesson.hints.${hint}`) }}</p>
      <TypedAnswer
        v-if="typed !== null"
        :text="typed"
        :is-private="state.hasSecondDisplay"
        @press="type"
        @cancel="typed = null"
      />
      <template v-else>
        <WholeTableButton v-if="state.activity === 'teach' && state.scene.name !== 'blank'" :state :controls />
        <AppButton
          v-if="isAsking"
          large
          :icon="Keyboard"
          :label="$t('lesson.press.type')"
          :caption="$t('lesson.captions.type')"
          @click="typed = ''"
        />
        <AppButton
          v-for="{ name, icon, command, keys: [key = ''], isMain } in presses"
          :key="name"
          large
          :tone="isMain ? 'sunny' : 'plain'"
          :icon
          :aria-keyshortcuts="key"
          @mousedown.prevent
          @click="controls.send(command)"
          >{{ $t(`lesson.press.${name}`) }}<kbd v-if="key.length === 1" aria-hidden="true">{{ key }}</kbd></AppButton
        >
      </template>
    </template>
  </LessonFrame>
</template>

<style scoped>
.hint {
  position: absolute;
  bottom: 4.9rem;
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--sun-pale);
  box-shadow: var(--shadow-s);
  font-weight: bold;
}

.dark {
  position: fixed;
  inset: 0;
  z-index: 5;
  background: black;
}

kbd {
  min-width: 1.5em;
  border: 1px solid var(--edge);
  border-radius: 0.3rem;
  background: white;
  font: inherit;
  font-size: var(--text-s);
  line-height: 1.5;
  text-transform: uppercase;
}
</style>
