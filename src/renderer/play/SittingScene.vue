<script setup lang="ts">
import { House, Pause, Play, Users } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { shortLabel } from '../locales/format'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import AvatarIcon from '../ui/AvatarIcon.vue'
import RiverScene from '../ui/RiverScene.vue'
import MuteButton from './MuteButton.vue'
import NotSavedDialog from './NotSavedDialog.vue'
import { useSitting } from './sitting'

/** The frame of anything that one child does alone: their name, the pause menu, and a step that could not be saved. */
defineProps<{ activity: string }>()

const router = useRouter()
const { student, schoolClass, learner, turn, isInMenu, isPaused, saving, pause } = useSitting()
</script>

<template>
  <RiverScene far-bank="24vh" near-bank="24vh">
    <header>
      <AppButton large :icon="Pause" :label="$t('game.pause')" @click="pause" />
      <h1>
        <AvatarIcon :avatar="student.avatar" /><span class="one-line">{{
          shortLabel(student, schoolClass.students)
        }}</span>
      </h1>
      <AppButton v-if="turn && !turn.isOver.value" large class="not-me" @click="turn.ask('not-me')">{{
        $t('station.notMe')
      }}</AppButton>
      <div class="status"><slot name="status" /></div>
      <MuteButton />
    </header>
    <!-- A paused question is out of sight, so that a pause gives no time to think. -->
    <div class="stage" :class="{ paused: isPaused }"><slot v-if="learner" :learner /></div>

    <NotSavedDialog v-if="saving.failure.value" :failure="saving.failure.value" @again="saving.again" />
    <AppDialog v-else-if="isInMenu" :title="$t('game.paused')" large @close="isInMenu = false">
      <AppButton large tone="primary" :icon="Play" @click="isInMenu = false">{{ $t('game.carryOn') }}</AppButton>
      <AppButton
        large
        :icon="Users"
        @click="router.push({ name: `${activity}-setup`, params: { classId: schoolClass.id } })"
        >{{ $t('sitting.someoneElse') }}</AppButton
      >
      <AppButton large :icon="House" @click="router.push({ name: 'home' })">{{ $t('sitting.stop') }}</AppButton>
    </AppDialog>
  </RiverScene>
</template>

<style scoped>
header {
  z-index: 1;
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding: var(--space-3) var(--space-3) 0;
}

h1 {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  max-width: 11rem;
  padding: var(--space-1) var(--space-4) var(--space-1) var(--space-2);
  border-radius: var(--radius-pill);
  background: var(--paper);
  font-size: var(--text-l);
}

.not-me {
  font-size: var(--text-m);
}

.status {
  display: flex;
  flex: 1;
  justify-content: end;
}

.stage {
  display: grid;
  flex: 1;
  grid: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  min-height: 0;
  padding: var(--space-2) var(--space-3) var(--space-3);
}

.paused {
  opacity: 0;
}
</style>
