<script setup lang="ts">
import { LockKeyhole } from '@lucide/vue'
import { ref } from 'vue'
import { call } from '../../bridge'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'
import AppButton from '../../ui/AppButton.vue'
import ChangePin from './ChangePin.vue'
import { usePinStatus } from '../../ui/pin-status'

const { status, refresh } = usePinStatus()
const isSetting = ref(false)

async function turnDown() {
  await call('lock.goWithoutPin', { proof: null })
  useNotices().tell(t('pin.offer.later'))
  await refresh()
}
</script>

<template>
  <div v-if="status?.shouldOffer" class="banner">
    <LockKeyhole aria-hidden="true" />
    <p>{{ $t('pin.offer.text') }}</p>
    <AppButton tone="quiet" @click="isSetting = true">{{ $t('pin.changes.set.name') }}</AppButton>
    <AppButton tone="quiet" @click="turnDown">{{ $t('pin.offer.no') }}</AppButton>
    <ChangePin v-if="isSetting" change="set" @close="((isSetting = false), refresh())" />
  </div>
</template>
