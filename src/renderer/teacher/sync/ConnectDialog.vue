<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { SyncPreview } from '../../../api/sync'
import { call } from '../../bridge'
import { t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useAttempt } from '../../ui/attempt'
import { vFocus } from '../../ui/focus'
import { usePinStatus } from '../../ui/pin-status'
import { useNotices } from '../../ui/stores/notices'
import ChangePin from '../lock/ChangePin.vue'
import ConnectPreview from './ConnectPreview.vue'

const emit = defineEmits<{ close: []; connected: [] }>()

const { status: pin, refresh: refreshPin } = usePinStatus()
const { failure, attempt } = useAttempt()
const address = ref('')
const preview = shallowRef<SyncPreview | null>(null)
const meansAnother = ref(false)
const isSettingPin = ref(false)

const isIncomplete = computed(() => address.value.trim() === '' || (preview.value?.isAnother && !meansAnother.value))

async function next() {
  if (isIncomplete.value) return
  if (!preview.value) preview.value = await call('sync.preview', { address: address.value })
  else if (!pin.value?.hasPin) isSettingPin.value = true
  else {
    await call('sync.connect', { address: address.value, mayBeAnother: meansAnother.value })
    useNotices().tell(t('sync.dialog.done'))
    emit('connected')
    emit('close')
  }
}

async function afterPin() {
  isSettingPin.value = false
  await refreshPin()
  if (pin.value?.hasPin) await attempt(next)
}
</script>

<template>
  <ChangePin v-if="isSettingPin" change="set" @close="afterPin" />
  <AppDialog v-else :title="$t('sync.dialog.title')" :width="preview ? '46rem' : '38rem'" @close="emit('close')">
    <form class="stack" @submit.prevent="attempt(next)">
      <template v-if="preview">
        <ConnectPreview :preview />
        <template v-if="preview.isAnother">
          <p class="warning">{{ $t('sync.dialog.another') }}</p>
          <label class="row"><input v-model="meansAnother" type="checkbox" />{{ $t('sync.dialog.anotherTick') }}</label>
        </template>
        <p v-if="!pin?.hasPin">{{ $t('sync.dialog.needsPin') }}</p>
      </template>
      <template v-else>
        <label class="field">
          {{ $t('sync.dialog.address') }}
          <input v-model="address" v-focus type="text" maxlength="2000" autocomplete="off" spellcheck="false" />
        </label>
        <p class="quiet">{{ $t('sync.dialog.addressHint') }}</p>
      </template>
      <p v-if="failure" class="warning" role="alert">{{ failure }}</p>
      <div class="row">
        <AppButton class="push" @click="emit('close')">{{ $t('common.cancel') }}</AppButton>
        <AppButton type="submit" tone="primary" :disabled="isIncomplete">{{
          $t(preview ? (pin?.hasPin ? 'sync.dialog.action' : 'sync.dialog.actionWithPin') : 'common.next')
        }}</AppButton>
      </div>
    </form>
  </AppDialog>
</template>
