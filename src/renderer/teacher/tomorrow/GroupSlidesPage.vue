<script setup lang="ts">
import { ArrowLeft, ArrowRight } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { keyOf } from '../../../core/facts/fact'
import { GROUP_PICTURES } from '../../../core/learning/remedies'
import { learningWith } from '../../../core/learning/settings'
import { groupSlidesOf } from '../../../core/lesson/group-slides'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import { factsNamed } from '../../ui/fact-query'
import { useComfort } from '../../ui/stores/comfort'
import { useSchool } from '../../ui/stores/school'
import LessonFrame from '../lessons/LessonFrame.vue'
import { BACK_KEYS, FORWARD_KEYS } from '../lessons/stage/presses'
import { onStageKey } from '../lessons/stage/stage-keys'
import { startWork, WORK_ICONS } from './group-work'
import GroupSlide from './GroupSlide.vue'

/** An adult with a group round the screen. It fills the window and names no need, since the children are looking. */
const { classId } = defineProps<{ classId: string }>()

const [{ query }, router] = [useRoute(), useRouter()]
const schoolClass = useSchool().classWithId(classId)
const studentIds = (schoolClass?.students ?? [])
  .map(({ id }) => id)
  .filter((id) => String(query.studentIds).includes(id))
const picture = GROUP_PICTURES.find((one) => one === query.picture) ?? 'cards'
const work = query.work === 'game' ? 'game' : 'sheets'
const back = router.resolve({ name: 'tomorrow', params: { classId } }).fullPath
const slides = groupSlidesOf(picture, factsNamed(query.facts))

const index = ref(0)
const slide = computed(() => slides[index.value])
const isStarting = ref(false)

const move = (by: number) => (index.value = Math.max(0, Math.min(slides.length, index.value + by)))

async function start() {
  if (isStarting.value) return
  isStarting.value = true
  await startWork(router, { classId, studentIds, deck: factsNamed(query.deck), work }, back).finally(
    () => (isStarting.value = false),
  )
}

// The answers on show are help, as they are on the projector.
watchEffect(() => slide.value && call('groups.show', { classId, studentIds, facts: slide.value.facts.map(keyOf) }))
onStageKey((key) => {
  if (BACK_KEYS.includes(key)) move(-1)
  else if ([...FORWARD_KEYS, ' ', 'Enter'].includes(key)) move(1)
})
if (!schoolClass) void router.replace({ name: 'home' })
</script>

<template>
  <LessonFrame
    v-if="schoolClass"
    :title="
      slide
        ? $t('lesson.slideOf', { name: $t('lesson.ways.teach.name'), number: index + 1, count: slides.length })
        : $t('lesson.ways.teach.name')
    "
  >
    <template #back
      ><AppButton large :icon="ArrowLeft" :label="$t('groupSlides.back')" @click="router.push(back)"
    /></template>
    <GroupSlide :slide :help="learningWith(schoolClass.learning, useComfort().of(studentIds)).help" />
    <template #buttons>
      <AppButton large :icon="ArrowLeft" :disabled="index === 0" @mousedown.prevent @click="move(-1)">{{
        $t('lesson.press.back')
      }}</AppButton>
      <AppButton
        large
        :tone="slide ? 'sunny' : 'plain'"
        :icon="ArrowRight"
        :disabled="!slide"
        @mousedown.prevent
        @click="move(1)"
        >{{ $t('lesson.press.next') }}</AppButton
      >
      <AppButton large :tone="slide ? 'plain' : 'sunny'" :icon="WORK_ICONS[work]" @click="start">{{
        $t(`rota.work.${work}`)
      }}</AppButton>
    </template>
  </LessonFrame>
</template>
