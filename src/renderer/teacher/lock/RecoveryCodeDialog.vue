<script setup lang="ts">
import PrintPanel from '../../print/PrintPanel.vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { vFocus } from '../../ui/focus'
import { recoverySheet } from '../../print/recovery/printouts'
import RecoveryCode from '../../print/recovery/RecoveryCode.vue'

defineProps<{ code: string }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <AppDialog :title="$t('pin.code.title')" width="46rem" insistent>
    <!-- The focus starts on the code, so that a second Enter cannot close the only sight of it. -->
    <PrintPanel :printout="recoverySheet" :options="{ code }">
      <p>{{ $t('pin.code.why') }}</p>
      <RecoveryCode v-focus tabindex="-1" class="shown" :code />
      <p>{{ $t('pin.code.onlyNow') }}</p>
      <AppButton tone="sunny" @click="emit('close')">{{ $t('pin.code.kept') }}</AppButton>
    </PrintPanel>
  </AppDialog>
</template>

<style scoped>
.code.shown {
  font-size: var(--text-m);
  letter-spacing: 0;
}
</style>
