<script setup lang="ts">
import { X } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { START_LOCATION, useRouter } from 'vue-router'
import { useNotices } from './stores/notices'
import AppButton from './AppButton.vue'

const notices = useNotices()
const bar = useTemplateRef('bar')

function undo() {
  const action = notices.notice?.undo
  notices.dismiss()
  return action?.()
}

useRouter().afterEach((to, from, failure) => {
  if (failure || from === START_LOCATION || to.path === from.path) return
  notices.leavePage(from.meta.access === 'teacher' && to.meta.access !== 'teacher')
})

// Every page gives up this much of the window, so that a notice covers nothing.
const observer = new ResizeObserver(([entry]) =>
  document.documentElement.style.setProperty('--notice-height', `${entry?.contentRect.height ?? 0}px`),
)
onMounted(() => bar.value && observer.observe(bar.value))
</script>

<template>
  <div ref="bar" class="notices" aria-live="polite">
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
  inset: auto 0 0;
  z-index: 20;
  pointer-events: auto;
}

.notice {
  display: flex;
  gap: 12px;
  align-items: center;
  padding: 2px 12px 2px 20px;
  border-top: 3px solid var(--teal);
  background: var(--teal-pale);
  /* Not in rem, which follows the height that this bar leaves. */
  font-size: max(17px, 1.25vw);
  overflow-wrap: anywhere;

  p {
    flex: 1;
  }

  .button {
    flex: none;
    min-width: 48px;
    min-height: 48px;
  }
}

.failure {
  border-color: var(--berry);
  background: var(--berry-pale);
}

@media print {
  .notices {
    display: none;
  }
}
</style>
