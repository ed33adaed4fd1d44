<script setup lang="ts">
import { House, Users } from '@lucide/vue'
import { useRouter } from 'vue-router'
import AppButton from '../../ui/AppButton.vue'
import { useSitting } from './sitting'
import TurnOver from './TurnOver.vue'

/** The end of a sitting. Neither button starts with the focus, so one Enter too many skips nothing. */
defineProps<{ activity: string }>()

const router = useRouter()
const { schoolClass, turn } = useSitting()
</script>

<template>
  <TurnOver v-if="turn" :turn />
  <template v-else>
    <AppButton
      large
      tone="sunny"
      :icon="Users"
      @click="router.push({ name: `${activity}-setup`, params: { classId: schoolClass.id } })"
      >{{ $t('sitting.nextChild') }}</AppButton
    >
    <AppButton large :icon="House" @click="router.push({ name: 'home' })">{{ $t('game.home') }}</AppButton>
  </template>
</template>
