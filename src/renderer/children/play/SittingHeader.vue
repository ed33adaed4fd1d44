<script setup lang="ts">
import { Pause } from '@lucide/vue'
import { shortLabel } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import HearButton from './HearButton.vue'
import MuteButton from './MuteButton.vue'
import { useSitting } from './sitting'

/** Whose sitting it is. It stands apart from the scene, which is drawn again at every answer. */
const { student, schoolClass, turn, pause } = useSitting()
const name = shortLabel(student, schoolClass.students)
</script>

<template>
  <header>
    <AppButton large :icon="Pause" :label="$t('game.pause')" @click="pause" />
    <h1>
      <AvatarIcon :avatar="student.avatar" /><span class="one-line">{{ name }}</span>
    </h1>
    <AppButton v-if="turn && !turn.isOver.value" large class="not-me" @click="turn.ask('not-me')">{{
      $t('station.notMe')
    }}</AppButton>
    <div class="status"><slot /></div>
    <HearButton />
    <MuteButton />
  </header>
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
  justify-content: flex-end;
}
</style>
