<script setup lang="ts">
import { call } from '../../bridge'
import FormDialog from '../../ui/FormDialog.vue'

const emit = defineEmits<{ close: [] }>()

async function quit() {
  await call('room.close')
  window.close()
}
</script>

<template>
  <FormDialog
    :title="$t('roomDesk.quitTitle')"
    :action-label="$t('roomDesk.quit')"
    :action="quit"
    @close="emit('close')"
  >
    <p>{{ $t('roomDesk.closeText') }}</p>
  </FormDialog>
</template>
