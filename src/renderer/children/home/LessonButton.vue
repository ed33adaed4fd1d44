<script setup lang="ts">
import { Presentation } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import { useLoaded } from '../../ui/loaded'

const { classId } = defineProps<{ classId: string }>()

const router = useRouter()
const lesson = useLoaded(() => call('lessons.open', { classId }))

// Every way out of a lesson leads home, and there the second display is given back.
void call('projector.close')
</script>

<template>
  <AppButton
    large
    :tone="lesson ? 'sunny' : 'plain'"
    :icon="Presentation"
    @click="router.push({ name: 'lesson-start', params: { classId } })"
    >{{ $t(lesson ? 'home.carryOnLesson' : 'home.startLesson') }}</AppButton
  >
</template>
