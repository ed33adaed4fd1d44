<script setup lang="ts">
import { ArrowRight, ClipboardList, House, Lock, RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import type { GameDetails } from '../../../api/games'
import { studentIdsOf } from '../../../core/games/players'
import { usePinStatus } from '../../ui/pin-status'
import AppButton from '../../ui/AppButton.vue'
import { useLastPlayers } from './last-players'
import { useTurn } from './turn'
import TurnOver from './TurnOver.vue'
import { useWayBack } from './way-back'

/** Where to go from the end of a game. */
const { details } = defineProps<{ details: GameDetails }>()

const router = useRouter()
const { leadsHome, leadsToDesk, goBack, leave } = useWayBack()
const { status } = usePinStatus()
const needsPin = computed(() => leadsToDesk && Boolean(status.value?.isLocked))
const { id, classId, activity, players } = details
const turn = useTurn()
const hasSummary = !turn && studentIdsOf(players).length > 0

function playAgain() {
  useLastPlayers().players = players
  return router.push({ name: `${activity}-setup`, params: { classId } })
}
</script>

<template>
  <footer class="row">
    <TurnOver v-if="turn" :turn />
    <template v-else-if="leadsHome || needsPin">
      <AppButton large tone="sunny" :icon="RotateCcw" @click="playAgain">{{ $t('game.playAgain') }}</AppButton>
      <AppButton large :icon="House" @click="leave">{{ $t('game.home') }}</AppButton>
      <AppButton v-if="needsPin" large :icon="Lock" @click="goBack">{{ $t('sitting.backToDesk') }}</AppButton>
    </template>
    <AppButton v-else-if="status" large tone="sunny" :icon="ArrowRight" @click="leave">{{ $t('game.done') }}</AppButton>
    <RouterLink v-if="hasSummary" :to="{ name: 'summary', params: { classId, occasionId: id } }">
      <ClipboardList aria-hidden="true" />{{ $t('game.forTeacher') }}
    </RouterLink>
  </footer>
</template>

<style scoped>
footer {
  gap: var(--space-4);
}

a {
  position: absolute;
  inset: auto var(--space-3) var(--space-2) auto;
  display: flex;
  gap: var(--space-1);
  align-items: center;
  min-height: var(--target);
  padding: 0 var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--paper);
  color: var(--teal-dark);
  font-size: var(--text-s);
}
</style>
