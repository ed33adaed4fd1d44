<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import { useRoomOnWall } from './room-status'
import RoomWall from './RoomWall.vue'

/** The class's river on a PC with one display. It is a children's page, so the desk is locked while she walks about. */
const router = useRouter()
const room = useRoomOnWall()

watch(
  () => room.value && room.value.classId,
  async (classId) => {
    if (!classId) return router.replace({ name: 'home' })
    const lesson = await call('lessons.open', { classId })
    if (lesson) await call('projector.show', { lessonId: lesson.id, isOnStage: true })
  },
)
</script>

<template>
  <RoomWall v-if="room" :room wall="river">
    <AppButton
      class="back"
      large
      :icon="ArrowLeft"
      :label="$t('roomWall.back')"
      @click="router.push({ name: 'room', params: { classId: room.classId } })"
    />
  </RoomWall>
</template>

<style scoped>
.back {
  position: absolute;
  inset-block-end: var(--space-3);
  inset-inline-start: var(--space-3);
}
</style>
