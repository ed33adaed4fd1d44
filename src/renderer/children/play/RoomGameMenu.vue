<script setup lang="ts">
import { Flag, Play, Users } from '@lucide/vue'
import { useRouter } from 'vue-router'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useTable } from './at-table'

/** The pause menu in the room, where a game is not kept for later, and no one child can end a table's. */
defineProps<{ isAskingWhoIsThere: boolean; canEnd: boolean }>()
const emit = defineEmits<{ close: []; end: [] }>()

const router = useRouter()
const table = useTable()
</script>

<template>
  <AppDialog :title="$t(isAskingWhoIsThere ? 'station.stillThere' : 'game.paused')" large @close="emit('close')">
    <p v-if="table">{{ $t('tables.othersPlayOn') }}</p>
    <AppButton large tone="primary" :icon="Play" @click="emit('close')">{{ $t('game.carryOn') }}</AppButton>
    <AppButton v-if="canEnd && !table" large :icon="Flag" @click="emit('end')">{{ $t('game.endNow') }}</AppButton>
    <AppButton large :icon="Users" @click="router.push({ name: 'seats' })">{{ $t('room.someoneElse') }}</AppButton>
  </AppDialog>
</template>
