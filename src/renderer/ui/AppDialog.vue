<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import AppButton from './AppButton.vue'

/** Shown for as long as it is mounted. */
const { width = '30rem' } = defineProps<{
  title: string
  width?: string
  large?: boolean
  /** It can be left only by one of its own buttons. */
  insistent?: boolean
  /** For one with no button to close it. */
  centred?: boolean
}>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <DialogRoot open @update:open="insistent || emit('close')">
    <DialogPortal>
      <DialogOverlay class="overlay">
        <!-- A stray click outside must not throw away what was typed. -->
        <DialogContent
          class="panel stack dialog"
          :style="{ width }"
          :data-aloud="large || undefined"
          :aria-describedby="undefined"
          @interact-outside.prevent
        >
          <DialogTitle class="title" :class="{ large, centred }">{{ title }}</DialogTitle>
          <slot />
          <AppButton
            v-if="!insistent"
            class="close"
            :tone="large ? 'plain' : 'quiet'"
            :large
            :icon="X"
            :label="$t('common.close')"
            @click="emit('close')"
          />
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.overlay {
  position: fixed;
  inset: 0 0 var(--notice-height);
  z-index: 10;
  display: grid;
  place-items: center;
  background: rgb(20 50 55 / 0.55);
}

.overlay > :deep(.dialog) {
  position: relative;
  gap: var(--space-4);
  max-width: 97vw;
  max-height: calc(var(--page-height) * 0.96);
  overflow-y: auto;
  animation: pop var(--quick) var(--ease);
}

.title {
  padding-inline-end: 3.5rem;
  overflow-wrap: anywhere;

  &.centred {
    padding: 0;
    text-align: center;
  }

  &.large {
    font-size: var(--text-2xl);
  }
}

.close {
  position: absolute;
  inset-block-start: var(--space-4);
  inset-inline-end: var(--space-4);
}
</style>
