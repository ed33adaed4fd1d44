<script setup lang="ts">
import { ref } from 'vue'
import type { Input } from '../../../api/routes'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import PinDialog from './PinDialog.vue'

const emit = defineEmits<{ close: [] }>()

const hasForgotten = ref(false)

async function setNewPin(answers: Input<'lock.setPin'>) {
  await call('lock.setPin', answers)
  emit('close')
}
</script>

<template>
  <PinDialog
    v-if="hasForgotten"
    :title="$t('pin.forgottenTitle')"
    large
    :steps="['recoveryCode', 'newPin', 'again']"
    :action-label="$t('common.save')"
    :action="setNewPin"
    @close="emit('close')"
  />
  <PinDialog
    v-else
    :title="$t('pin.unlockTitle')"
    large
    :steps="['pin']"
    :action-label="$t('pin.unlock')"
    :action="() => emit('close')"
    @close="emit('close')"
  >
    <AppButton tone="quiet" @click="hasForgotten = true">{{ $t('pin.forgotten') }}</AppButton>
  </PinDialog>
</template>
