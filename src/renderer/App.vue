<script setup lang="ts">
import { ref } from 'vue'
import { RouterView, useRouter } from 'vue-router'
import { call } from './call'
import { describeFailure } from './locales'
import { useSchool } from './stores/school'
import AppButton from './ui/AppButton.vue'
import JobDialog from './ui/JobDialog.vue'
import NoticeBar from './ui/NoticeBar.vue'
import RiverScene from './ui/RiverScene.vue'

const router = useRouter()
const school = useSchool()
const isReady = ref(false)
const failure = ref('')

async function reopenGame(gameId: string) {
  const saved = await call('games.load', { gameId }).catch(() => null)
  if (saved && saved.game.state.stage.name !== 'over')
    await router.replace({ name: saved.game.activity, params: { gameId } })
}

async function start() {
  try {
    await Promise.all([school.load(), router.isReady()])
    const { openGameId } = school.settings
    if (openGameId && router.currentRoute.value.name === 'home') await reopenGame(openGameId)
    isReady.value = true
  } catch (error) {
    failure.value = describeFailure(error)
  }
}

void start()
</script>

<template>
  <RouterView v-if="isReady" />
  <RiverScene v-else-if="failure">
    <section class="panel failure" role="alert">
      <h1>{{ $t('app.cannotOpen') }}</h1>
      <p>{{ failure }}</p>
      <AppButton tone="primary" large @click="start">{{ $t('common.tryAgain') }}</AppButton>
    </section>
  </RiverScene>
  <JobDialog />
  <NoticeBar />
</template>

<style scoped>
.failure {
  display: grid;
  gap: var(--space-4);
  justify-items: start;
  max-width: 38rem;
  margin: auto;
  overflow-wrap: anywhere;
}
</style>
