<script setup lang="ts">
import { Eye, WifiOff } from '@lucide/vue'
import AppDialog from '../../ui/AppDialog.vue'

defineProps<{ why: 'eyesOnMe' | 'cutOff' }>()
</script>

<template>
  <AppDialog :title="$t(`room.${why}.title`)" width="30rem" large insistent centred>
    <component :is="why === 'eyesOnMe' ? Eye : WifiOff" class="sign" aria-hidden="true" />
    <p>{{ $t(`room.${why}.text`) }}</p>
  </AppDialog>
</template>

<style scoped>
svg.sign {
  justify-self: center;
  width: 9rem;
  height: 9rem;
  color: var(--teal);
}

p {
  font-size: var(--text-xl);
  text-align: center;
}
</style>
