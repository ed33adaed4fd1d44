<script setup lang="ts">
import { useRouter } from 'vue-router'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'

defineProps<{ failure: string }>()
const emit = defineEmits<{ again: [] }>()

const router = useRouter()
</script>

<template>
  <AppDialog :title="$t('game.notSaved')" width="36rem" large insistent>
    <p class="warning" role="alert">{{ failure }}</p>
    <p>{{ $t('game.notSavedText') }}</p>
    <div class="row">
      <AppButton large tone="primary" @click="emit('again')">{{ $t('common.tryAgain') }}</AppButton>
      <AppButton large @click="router.push({ name: 'home' })">{{ $t('game.leaveWithoutMove') }}</AppButton>
    </div>
  </AppDialog>
</template>
