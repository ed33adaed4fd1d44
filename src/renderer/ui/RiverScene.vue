<script setup lang="ts">
import { useArrowKeys } from './arrow-keys'
import RiverBackdrop from './RiverBackdrop.vue'
import { useSteadyHands } from './steady-hands'

/** The frame of every child's screen. The banks' heights can be set, so that a layout can stand on them. */
const { farBank = '34vh', nearBank = '22vh' } = defineProps<{
  farBank?: string
  nearBank?: string
  openWater?: boolean
}>()

useSteadyHands()
useArrowKeys()
</script>

<template>
  <main class="scene" :style="{ '--far-bank': farBank, '--near-bank': nearBank }">
    <RiverBackdrop :open-water />
    <slot />
  </main>
</template>

<style scoped>
.scene {
  position: fixed;
  inset: 0 0 var(--notice-height);
  display: flex;
  flex-direction: column;
  overflow: hidden;
  user-select: none;
}

/* What is only hidden can still be scrolled, by the focus. */
@supports (overflow: clip) {
  .scene {
    overflow: clip;
  }
}
</style>
