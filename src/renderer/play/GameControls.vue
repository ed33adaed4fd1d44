<script setup lang="ts">
import { CircleHelp, Flag, House, Pause, Play } from '@lucide/vue'
import { ref, watch } from 'vue'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import MuteButton from './MuteButton.vue'
import NotSavedDialog from './NotSavedDialog.vue'
import { useWayBack } from './way-back'

/** The corner buttons of any game, with the pause menu and the notice of a move that could not be saved. */
defineProps<{ saveFailure: string; canEnd: boolean }>()
const emit = defineEmits<{ endEarly: []; saveAgain: []; menu: [isOpen: boolean] }>()
defineSlots<{ help(props: { close: () => void }): unknown }>()

const { leave } = useWayBack()
const dialog = ref<'pause' | 'end' | 'help' | null>(null)

watch(dialog, (open) => emit('menu', open !== null))

function close() {
  dialog.value = null
}

function endEarly() {
  close()
  emit('endEarly')
}
</script>

<template>
  <div class="corner start">
    <AppButton large :icon="Pause" :label="$t('game.pause')" @click="dialog = 'pause'" />
  </div>
  <div class="corner end">
    <AppButton large :icon="CircleHelp" :label="$t('game.howToPlay')" @click="dialog = 'help'" />
    <MuteButton />
  </div>

  <NotSavedDialog v-if="saveFailure" :failure="saveFailure" @again="emit('saveAgain')" />
  <AppDialog v-else-if="dialog === 'pause'" :title="$t('game.paused')" large @close="close">
    <AppButton large tone="primary" :icon="Play" @click="close">{{ $t('game.carryOn') }}</AppButton>
    <AppButton large :icon="House" @click="leave">{{ $t('game.finishLater') }}</AppButton>
    <AppButton v-if="canEnd" large :icon="Flag" @click="dialog = 'end'">{{ $t('game.endNow') }}</AppButton>
  </AppDialog>
  <AppDialog v-else-if="dialog === 'end'" :title="$t('game.endQuestion')" large @close="close">
    <p>{{ $t('game.endText') }}</p>
    <AppButton large :icon="Play" @click="close">{{ $t('game.carryOn') }}</AppButton>
    <AppButton large tone="primary" :icon="Flag" @click="endEarly">{{ $t('game.endConfirm') }}</AppButton>
  </AppDialog>
  <slot v-else-if="dialog === 'help'" name="help" :close />
</template>

<style scoped>
.corner {
  position: absolute;
  top: var(--space-3);
  z-index: 1;
  display: grid;
  gap: var(--space-3);
}

.start {
  left: var(--space-3);
}

.end {
  right: var(--space-3);
}
</style>
