<script setup lang="ts">
import { RotateCcw, Users } from '@lucide/vue'
import AppButton from '../../ui/AppButton.vue'
import type { Turn } from './turn'

/** The one button at the end of an activity at the station. */
const { turn } = defineProps<{ turn: Turn }>()

void turn.finish()
</script>

<template>
  <AppButton large tone="sunny" :icon="turn.isOver.value ? Users : RotateCcw" @click="turn.moveOn">
    {{ turn.isOver.value ? $t('station.callNext') : $t('game.playAgain') }}
  </AppButton>
</template>
