<script setup lang="ts">
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import RecoveryCode from './RecoveryCode.vue'

defineProps<{ code: string }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <AppDialog :title="$t('pin.code.title')" width="34rem" insistent>
    <p>{{ $t('pin.code.why') }}</p>
    <RecoveryCode :code />
    <p>{{ $t('pin.code.onlyNow') }}</p>
    <div class="row">
      <AppButton class="push" @click="emit('close')">{{ $t('pin.code.kept') }}</AppButton>
    </div>
  </AppDialog>
</template>
