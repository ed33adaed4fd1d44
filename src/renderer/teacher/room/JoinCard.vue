<script setup lang="ts">
import { Maximize } from '@lucide/vue'
import { renderSVG } from 'uqr'
import { computed, ref } from 'vue'
import type { OpenRoom } from '../../../api/room'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import JoinSteps from './JoinSteps.vue'

const { room } = defineProps<{ room: OpenRoom }>()
const isLarge = ref(false)

const link = computed(() => `${room.url}/?code=${room.code}`)
const picture = computed(() => `data:image/svg+xml,${encodeURIComponent(renderSVG(link.value, { border: 3 }))}`)
const steps = computed(() => ({ address: new URL(room.url).host, code: room.code, picture: picture.value }))
</script>

<template>
  <section class="box card">
    <JoinSteps v-bind="steps" />
    <AppButton class="enlarge" :icon="Maximize" @click="isLarge = true">{{ $t('roomDesk.showClass') }}</AppButton>
    <AppDialog v-if="isLarge" :title="$t('roomDesk.joinTitle')" width="96vw" large @close="isLarge = false">
      <JoinSteps class="large" v-bind="steps" />
      <p class="count" role="status">{{ $t('roomDesk.inSoFar', room.children.length) }}</p>
    </AppDialog>
  </section>
</template>

<style scoped>
.card {
  display: grid;
  gap: var(--space-2);
  justify-items: start;
  font-size: 0.95rem;
}

.enlarge {
  font-size: var(--text-m);
}

.large {
  font-size: min(2.6vw, 5.5vh);
}

.count {
  font-size: var(--text-2xl);
  text-align: center;
}
</style>
