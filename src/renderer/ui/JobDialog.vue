<script setup lang="ts">
import { defineAsyncComponent, onScopeDispose, shallowRef } from 'vue'
import type { JobProgress } from '../../api/events'
import { call, onEvent } from '../bridge'
import AppButton from './AppButton.vue'

// This is on every screen, and the launch has no need of the dialogs' library.
const AppDialog = defineAsyncComponent(() => import('./AppDialog.vue'))

const job = shallowRef<JobProgress | null>(null)
onScopeDispose(onEvent('job', (progress) => (job.value = progress)))
</script>

<template>
  <AppDialog v-if="job" :title="$t(`jobs.${job.name}`)" width="24rem" insistent>
    <progress v-if="job.share === null" :aria-label="$t(`jobs.${job.name}`)" />
    <progress v-else :value="job.share" :aria-label="$t(`jobs.${job.name}`)" />
    <AppButton v-if="job.canCancel" class="push" @click="call('jobs.cancel')">{{ $t('common.cancel') }}</AppButton>
  </AppDialog>
</template>

<style scoped>
progress {
  width: 100%;
  height: 1.25rem;
  accent-color: var(--teal);
}
</style>
