<script setup lang="ts">
import { Maximize, Waves } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { OpenRoom, Orders } from '../../../api/room'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import JoinSteps from './JoinSteps.vue'

defineProps<{ room: OpenRoom; hasSecondDisplay: boolean }>()
const emit = defineEmits<{ order: [changes: Partial<Orders>] }>()

const WALLS = ['join', 'river'] as const

const router = useRouter()
const isLarge = ref(false)
</script>

<template>
  <section class="box card">
    <JoinSteps class="small" :url="room.url" :code="room.code" />
    <ChoiceGroup
      v-if="hasSecondDisplay"
      :model-value="room.orders.wall"
      :label="$t('lesson.scene.label')"
      :choices="WALLS"
      :label-of="(wall) => $t(`roomWall.walls.${wall}`)"
      wide
      @update:model-value="emit('order', { wall: $event })"
    />
    <div v-else class="row">
      <AppButton :icon="Maximize" @click="isLarge = true">{{ $t('roomDesk.showClass') }}</AppButton>
      <AppButton :icon="Waves" @click="router.push({ name: 'room-river' })">{{ $t('roomWall.walls.river') }}</AppButton>
    </div>
    <AppDialog v-if="isLarge" :title="$t('roomDesk.joinTitle')" width="96vw" large @close="isLarge = false">
      <JoinSteps class="large" :url="room.url" :code="room.code" />
      <p class="count" role="status">{{ $t('roomDesk.inSoFar', room.children.length) }}</p>
    </AppDialog>
  </section>
</template>

<style scoped>
.card {
  display: grid;
  gap: var(--space-2);
  align-content: space-between;
  padding: var(--space-3);
}

.small {
  font-size: 0.75rem;

  :deep(img) {
    width: 7em;
  }
}

.row {
  flex-wrap: nowrap;
}

.row .button {
  flex: auto;
  gap: var(--space-1);
  padding-inline: var(--space-2);
  font-size: var(--text-s);
  white-space: nowrap;
}

.large {
  font-size: min(2.6vw, 5.5vh);
}

.count {
  font-size: var(--text-2xl);
  text-align: center;
}
</style>
