<script setup lang="ts">
import { House, RotateCcw } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { GameDetails } from '../../../api/games'
import AppButton from '../../ui/AppButton.vue'
import { useTable } from './at-table'
import { useRoom } from './in-room'

/** Where to go from the end of a game in the room. */
const { details } = defineProps<{ details: GameDetails }>()

const router = useRouter()
const [room, table] = [useRoom(), useTable()]
const isReady = ref(false)

async function playAgain() {
  if (!table) return router.push({ name: `${details.activity}-setup`, params: { classId: details.classId } })
  await table.playAgain(details.id)
  isReady.value = true
}
</script>

<template>
  <footer class="row" aria-live="polite">
    <p v-if="room?.isFinishing.value">{{ $t('room.eyesOnMe.title') }}</p>
    <p v-else-if="isReady">{{ $t('tables.waitingForOthers') }}</p>
    <template v-else>
      <AppButton large tone="sunny" :icon="RotateCcw" @click="playAgain">{{ $t('game.playAgain') }}</AppButton>
      <AppButton v-if="!table" large :icon="House" @click="router.push({ name: 'home' })">{{
        $t('game.home')
      }}</AppButton>
    </template>
  </footer>
</template>

<style scoped>
p {
  padding: var(--space-3) var(--space-5);
  border-radius: var(--radius-pill);
  background: var(--paper);
  font-size: var(--text-l);
  font-weight: bold;
}
</style>
