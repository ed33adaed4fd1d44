<script setup lang="ts">
import { computed, provide, watch } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { Problem } from '../../../api/problem'
import { isGameName } from '../../../core/games'
import { onEvent } from '../../bridge'
import NoticeBar from '../../ui/NoticeBar.vue'
import { useComfort } from '../../ui/stores/comfort'
import { useLanguages } from '../../ui/stores/languages'
import { useSchool } from '../../ui/stores/school'
import { useReaders } from '../play/audience'
import { IN_ROOM } from '../play/in-room'
import InstructionReader from '../play/InstructionReader.vue'
import AllDone from './AllDone.vue'
import CodeScreen from './CodeScreen.vue'
import EveryoneAnswers from './EveryoneAnswers.vue'
import { arrivals, linkState } from './link'
import RoomCover from './RoomCover.vue'
import { useSeats } from './seats'
import SlowLink from './SlowLink.vue'
import TakeSeats from './TakeSeats.vue'

const [route, router] = [useRoute(), useRouter()]
const seats = useSeats()
const school = useSchool()
const comfort = useComfort()

const cover = computed(() => (linkState.value === 'cut-off' ? 'cutOff' : seats.scene?.isHeld ? 'eyesOnMe' : null))
const question = computed(() => seats.scene?.question)
const isFinishing = computed(() => seats.scene?.isFinishing ?? false)
provide(IN_ROOM, {
  arrivals,
  isHeld: computed(() => cover.value !== null),
  isAsked: computed(() => Boolean(question.value)),
  isFinishing,
})

const LOOK_AGAIN_MS = 1000
let retryTimer: number | undefined

/** A run of quick orders can use up the screen's calls for that second, and the last order must still arrive. */
async function look() {
  window.clearTimeout(retryTimer)
  await seats.look().catch((error) => {
    if (!(error instanceof Problem && error.data.code === 'tooManyCalls')) throw error
    window.clearTimeout(retryTimer)
    retryTimer = window.setTimeout(look, LOOK_AGAIN_MS)
  })
}

// Until it is let in, the page has only the browser's languages to go by.
const languages = useLanguages()
languages.take({ desk: null, pc: [...navigator.languages], students: {} }).catch(() => undefined)
useReaders(() => (route.name === 'seats' ? [] : seats.children.map(({ id }) => id)))

onEvent('roomChanged', look)
watch(arrivals, look)
watch(linkState, (state) => state === 'out' && (seats.scene = null))

/** A bookmark, the Back button or the teacher can leave the address at work that is not this screen's to do. */
const isOwnPage = computed(() => {
  const { studentId, gameId } = route.params
  if (route.name === 'table') return seats.isAtTables
  if (gameId) return !seats.isAtTables && seats.childrenFor(String(route.name)).length > 0
  return !studentId || seats.childrenFor(String(route.name)).some(({ id }) => id === studentId)
})

/** What everyone here has been asked to do, if it is one thing and may be started. */
const sharedLead = computed(() => {
  if (isFinishing.value) return null
  const [lead, ...others] = new Set(seats.scene?.seats.map((seat) => seat.lead))
  return lead && lead !== 'free' && !isGameName(lead) && others.length === 0 ? lead : null
})

watch([() => seats.scene && isOwnPage.value, sharedLead], ([isOwn, lead], [, leadBefore]) => {
  if (lead && lead !== leadBefore && !(isOwn && route.name === lead)) {
    const [first, second] = seats.children
    const classId = school.currentClass?.id
    if (second) return router.replace({ name: `${lead}-setup`, params: { classId } })
    return router.replace({ name: lead, params: { classId, studentId: first?.id } })
  }
  if (isOwn === false && !seats.isAtTables) return router.replace({ name: 'home' })
})

// A screen that is led to a game stays at its table, unless its children are saying who they are.
watch(
  () => seats.isAtTables && route.name !== 'table' && route.name !== 'seats',
  (isAstray) => isAstray && router.replace({ name: 'table' }),
)
</script>

<template>
  <CodeScreen v-if="!seats.scene" />
  <template v-else>
    <TakeSeats v-if="seats.children.length === 0" />
    <EveryoneAnswers v-else-if="question && route.name !== 'seats'" :key="question.id" :question />
    <AllDone v-else-if="isFinishing && /^home$|-setup$/.test(String(route.name))" />
    <RouterView v-else-if="isOwnPage" :key="route.fullPath" />
    <RoomCover v-if="cover" :key="cover" :why="cover" />
  </template>
  <InstructionReader v-if="comfort.has('readAloud')" />
  <SlowLink />
  <NoticeBar />
</template>
