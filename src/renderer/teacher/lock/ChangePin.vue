<script setup lang="ts">
import { ref } from 'vue'
import type { Input } from '../../../api/routes'
import { call } from '../../bridge'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'
import PinDialog from './PinDialog.vue'
import RecoveryCodeDialog from './RecoveryCodeDialog.vue'

const STEPS = {
  set: ['newPin', 'again'],
  change: ['pin', 'newPin', 'again'],
  newCode: ['pin'],
  remove: ['pin'],
} as const

export type PinChange = keyof typeof STEPS

/** Makes one change to the PIN, and shows the recovery code if that gives one. */
const { change } = defineProps<{ change: PinChange }>()
const emit = defineEmits<{ close: [] }>()

const code = ref<string | null>(null)

async function act({ proof, pin }: Input<'lock.setPin'>) {
  if (change === 'remove') await call('lock.goWithoutPin', { proof })
  else if (change === 'newCode' && proof) code.value = (await call('lock.replaceRecoveryCode', { proof })).recoveryCode
  else code.value = (await call('lock.setPin', { proof, pin })).recoveryCode
  if (!code.value) finish()
}

function finish() {
  useNotices().tell(t(`pin.changes.${change}.done`))
  emit('close')
}
</script>

<template>
  <RecoveryCodeDialog v-if="code" :code @close="finish" />
  <PinDialog
    v-else
    :title="$t(`pin.changes.${change}.name`)"
    :steps="[...STEPS[change]]"
    :action-label="$t(`pin.changes.${change}.action`)"
    :action="act"
    @close="emit('close')"
  />
</template>
