<script setup lang="ts">
import { ClipboardList } from '@lucide/vue'
import { useForTeacher } from '../for-teacher'
import { useWayBack } from '../play/way-back'
import AppButton from '../../ui/AppButton.vue'

const { unlockDesk } = useForTeacher()
const { leave } = useWayBack()

async function stop() {
  if (await unlockDesk()) await leave()
}
</script>

<template>
  <AppButton large class="stop" :icon="ClipboardList" @click="stop">{{ $t('station.stop') }}</AppButton>
</template>

<style scoped>
.stop.large {
  font-size: var(--text-m);
}
</style>
