<script setup lang="ts">
import { House, Play, Users } from '@lucide/vue'
import { watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import RiverScene from '../../ui/RiverScene.vue'
import { useRoom } from './in-room'
import NotSavedDialog from './NotSavedDialog.vue'
import { useSitting } from './sitting'
import SittingHeader from './SittingHeader.vue'
import StillThere from './StillThere.vue'

/** The frame of anything that one child does alone: their name, the pause menu, and a step that could not be saved. */
const { activity } = defineProps<{ activity: string }>()

const router = useRouter()
const { schoolClass, student, welcome, screen, interruption, isPaused, saving } = useSitting()

const carryOn = () => (interruption.value = null)
const toNextChild = () => router.push({ name: `${activity}-setup`, params: { classId: schoolClass.id } })

// With nothing begun, there is nothing to finish.
const room = useRoom()
watchEffect(() => room?.isFinishing.value && welcome.value && !screen.value && router.replace({ name: 'home' }))
</script>

<template>
  <RiverScene far-bank="24vh" near-bank="24vh">
    <SittingHeader><slot name="status" /></SittingHeader>
    <!-- A paused question is out of sight, so that a pause gives no time to think. -->
    <div class="stage" data-aloud :class="{ paused: isPaused }"><slot v-if="welcome" :welcome /></div>

    <NotSavedDialog v-if="saving.failure.value" :failure="saving.failure.value" @again="saving.again" />
    <StillThere
      v-else-if="interruption === 'away'"
      :children="[student]"
      :classmates="schoolClass.students"
      @here="carryOn"
      @gone="toNextChild"
    />
    <AppDialog v-else-if="interruption" :title="$t('game.paused')" large @close="carryOn">
      <slot name="paused" />
      <AppButton large tone="primary" :icon="Play" @click="carryOn">{{ $t('game.carryOn') }}</AppButton>
      <AppButton large :icon="Users" @click="toNextChild">{{ $t('sitting.someoneElse') }}</AppButton>
      <AppButton large :icon="House" @click="router.push({ name: 'home' })">{{ $t('sitting.stop') }}</AppButton>
    </AppDialog>
  </RiverScene>
</template>

<style scoped>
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

.stage > :deep(.panel) {
  max-width: 100%;
}
</style>
