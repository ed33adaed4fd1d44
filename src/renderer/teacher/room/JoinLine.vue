<script setup lang="ts">
import { computed } from 'vue'
import type { RoomOnWall } from '../../../api/room'

/** For a latecomer, while the projector has something else on it. */
const { room } = defineProps<{ room: RoomOnWall }>()

const address = computed(() => new URL(room.url).host)
</script>

<template>
  <p class="join-line">{{ $t('roomWall.joinLine', { address, code: room.code }) }}</p>
</template>

<style scoped>
.join-line {
  color: var(--ink-soft);
  font-size: var(--text-l);
  font-weight: normal;
}
</style>
