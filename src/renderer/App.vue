<script setup lang="ts">
import { defineAsyncComponent, provide, ref, shallowRef } from 'vue'
import { RouterView, useRouter } from 'vue-router'
import { Problem } from '../api/problem'
import { call, onEvent } from './bridge'
import { FOR_TEACHER } from './children/for-teacher'
import { showNews } from './teacher/backups/news'
import { unlockDesk } from './teacher/lock/unlock'
import { followSyncs } from './teacher/sync/status'
import { useComfort } from './ui/stores/comfort'
import { useLanguages } from './ui/stores/languages'
import { useSchool } from './ui/stores/school'
import JobDialog from './ui/JobDialog.vue'
import NoticeBar from './ui/NoticeBar.vue'

const RescueScreen = defineAsyncComponent(() => import('./teacher/backups/RescueScreen.vue'))
const ExistingData = defineAsyncComponent(() => import('./teacher/backups/ExistingData.vue'))
const DeskLanguage = defineAsyncComponent(() => import('./teacher/languages/DeskLanguage.vue'))
const InstructionReader = defineAsyncComponent(() => import('./children/play/InstructionReader.vue'))
const QuitDialog = defineAsyncComponent(() => import('./teacher/room/QuitDialog.vue'))

provide(FOR_TEACHER, { unlockDesk, ExistingData, DeskLanguage })

const router = useRouter()
const school = useSchool()
const languages = useLanguages()
const comfort = useComfort()
const isReady = ref(false)
const failure = shallowRef<unknown>(null)

async function reopenGame(gameId: string) {
  const game = await call('games.find', { gameId }).catch(() => null)
  if (game) await router.replace({ name: game.activity, params: { gameId } })
}

async function start(loading: Promise<void>) {
  try {
    await Promise.all([loading, router.isReady()])
    const { openGameId } = school.settings
    if (openGameId && router.currentRoute.value.name === 'home') await reopenGame(openGameId)
    isReady.value = true
    if (!failure.value) await showNews()
  } catch (error) {
    // The rescue screen is then at least in the PC's language.
    await languages.load().catch(() => undefined)
    failure.value = error
  }
}

// A backup that failed is for the teacher to hear of, not the children.
router.afterEach(({ meta }) => meta.access === 'teacher' && void showNews({ isAtDesk: true }))

onEvent('dataChecked', async (verdict) => {
  // What is on show may have come from the damaged part.
  if (verdict === 'mended') return isReady.value && school.load()
  failure.value = new Problem('damagedData')
  isReady.value = false
  await router.replace({ name: 'home' })
})

onEvent('languagesChanged', languages.load)
followSyncs(router)

const isQuitAsked = ref(false)
onEvent('quitAsked', () => (isQuitAsked.value = true))

void start(school.loadOnce())
</script>

<template>
  <RouterView v-if="isReady" />
  <RescueScreen v-else-if="failure" :error="failure" @retry="start(school.load())" />
  <QuitDialog v-if="isQuitAsked" @close="isQuitAsked = false" />
  <InstructionReader v-if="comfort.has('readAloud')" />
  <JobDialog />
  <NoticeBar />
</template>
