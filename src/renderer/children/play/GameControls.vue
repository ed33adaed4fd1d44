<script setup lang="ts">
import { CircleHelp, Flag, Hourglass, House, Pause, Play } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useTable } from './at-table'
import { useIdleTimer } from './idle-timer'
import { useRoom } from './in-room'
import HearButton from './HearButton.vue'
import MuteButton from './MuteButton.vue'
import NotSavedDialog from './NotSavedDialog.vue'
import RoomGameMenu from './RoomGameMenu.vue'
import { holdTurnWhile, useTurn } from './turn'
import { useWayBack } from './way-back'

/** The corner buttons of any game, with the pause menu and the notice of a move that could not be saved. */
const { saveFailure, canEnd, isBetweenGoes, isAwaited } = defineProps<{
  saveFailure: string
  canEnd: boolean
  /** Nobody is in the middle of anything, so the station may end the game here. */
  isBetweenGoes: boolean
  /** At a table in the room, the others are waiting for this screen. */
  isAwaited?: boolean
}>()
const emit = defineEmits<{ endEarly: []; saveAgain: []; menu: [isOpen: boolean] }>()
defineSlots<{ help(props: { close: () => void }): unknown }>()

const LONGEST_LAST_GO_SECONDS = 90

const { leave } = useWayBack()
const dialog = ref<'pause' | 'still-there' | 'end' | 'help' | null>(null)

const turn = useTurn()
const room = useRoom()
const isTimeUp = computed(() => turn !== null && canEnd && turn.secondsLeft.value <= 0)

watch(
  () => dialog.value !== null || Boolean((turn ?? room)?.isHeld.value),
  (isOpen) => emit('menu', isOpen),
  { immediate: true },
)
watch(
  () => isBetweenGoes,
  () => isBetweenGoes && isTimeUp.value && endEarly(),
)
watch(
  () => turn?.secondsLeft.value ?? 0,
  (seconds) => canEnd && seconds <= -LONGEST_LAST_GO_SECONDS && endEarly(),
)
watch(() => (turn ?? room)?.isHeld.value, close)
holdTurnWhile(turn, () => saveFailure !== '')

// The question pauses this screen, so that a computer takes over from a child who has walked away.
if (useTable()) {
  const idleTimer = useIdleTimer(() => {
    if (!isAwaited || dialog.value || room?.isHeld.value) idleTimer.startAgain()
    else if (idleTimer.hasWaitedFor('table')) dialog.value = 'still-there'
  })
}

function pause() {
  if (turn) turn.ask('pause')
  else dialog.value = 'pause'
}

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
    <AppButton large :icon="Pause" :label="$t('game.pause')" @click="pause" />
  </div>
  <div class="last-go" role="status">
    <p v-if="isTimeUp"><Hourglass aria-hidden="true" />{{ $t('station.lastGo') }}</p>
  </div>
  <div class="corner end">
    <AppButton large :icon="CircleHelp" :label="$t('game.howToPlay')" @click="dialog = 'help'" />
    <MuteButton />
    <HearButton />
  </div>

  <NotSavedDialog v-if="saveFailure" :failure="saveFailure" @again="emit('saveAgain')" />
  <RoomGameMenu
    v-else-if="room && (dialog === 'pause' || dialog === 'still-there')"
    :is-asking-who-is-there="dialog === 'still-there'"
    :can-end
    @close="close"
    @end="dialog = 'end'"
  />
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

.last-go p {
  position: absolute;
  inset: 4.8rem auto auto var(--space-2);
  z-index: 1;
  display: grid;
  justify-items: center;
  width: 3.9rem;
  padding: var(--space-1);
  border-radius: var(--radius-m);
  background: var(--sun);
  box-shadow: var(--shadow-s);
  font-weight: bold;
  line-height: 1.1;
  text-align: center;
  animation: nudge var(--steady) 3;
}

.start {
  left: var(--space-3);
}

.end {
  right: var(--space-3);
}
</style>
