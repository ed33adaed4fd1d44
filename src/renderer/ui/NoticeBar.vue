<script setup lang="ts">
import { X } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { useNotices } from '../stores/notices'
import AppButton from './AppButton.vue'

const notices = useNotices()

function undo() {
  const action = notices.notice?.undo
  notices.dismiss()
  return action?.()
}

// An offer to undo belongs to its page, and the desk's news, which may name a child, is not for the class to see.
useRouter().afterEach((to, from) => {
  const hasLeftDesk = from.meta.access === 'teacher' && to.meta.access !== 'teacher'
  if (notices.notice?.undo || (hasLeftDesk && !notices.notice?.isFailure)) notices.dismiss()
})
</script>

<template>
  <div class="notices" aria-live="polite">
    <div
      v-if="notices.notice"
      class="notice"
      :class="{ failure: notices.notice.isFailure }"
      :role="notices.notice.isFailure ? 'alert' : 'status'"
    >
      <p>{{ notices.notice.text }}</p>
      <AppButton v-if="notices.notice.undo" @click="undo">{{ $t('desk.undo') }}</AppButton>
      <AppButton tone="quiet" :icon="X" :label="$t('common.close')" @click="notices.dismiss" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  inset: auto var(--space-4) var(--space-4) auto;
  z-index: 20;
  pointer-events: auto;
}

.notice {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  max-width: 34rem;
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border: 1px solid var(--teal);
  border-inline-start-width: 0.4rem;
  border-radius: var(--radius-s);
  background: var(--paper);
  box-shadow: var(--shadow-m);
  overflow-wrap: anywhere;
}

.failure {
  border-color: var(--berry);
}

@media print {
  .notices {
    display: none;
  }
}
</style>
