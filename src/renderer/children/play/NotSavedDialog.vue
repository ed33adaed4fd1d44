<script setup lang="ts">
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useWayBack } from './way-back'

defineProps<{ failure: string }>()
const emit = defineEmits<{ again: [] }>()

const { leave } = useWayBack()
</script>

<template>
  <AppDialog :title="$t('game.notSaved')" width="36rem" large insistent>
    <p class="warning" role="alert">{{ failure }}</p>
    <p>{{ $t('game.notSavedText') }}</p>
    <div class="row">
      <AppButton large tone="primary" @click="emit('again')">{{ $t('common.tryAgain') }}</AppButton>
      <AppButton large @click="leave">{{ $t('game.leaveWithoutMove') }}</AppButton>
    </div>
  </AppDialog>
</template>
