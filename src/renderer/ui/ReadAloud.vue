<script setup lang="ts">
import { Ear } from '@lucide/vue'
import { onBeforeUnmount, watch } from 'vue'
import { useComfort } from './stores/comfort'
import { useSchool } from './stores/school'
import AppButton from './AppButton.vue'
import { hush, speak, voice } from './voice'

/** Reads its text once, unless the sound is off, and again when pressed. On a PC with no voice it is not there. */
const { text } = defineProps<{ text: string }>()

const school = useSchool()
const comfort = useComfort()

// Where the whole screen is read aloud, its reader finds this text too.
const isQuiet = () => school.settings.muted || comfort.has('readAloud')
watch([() => text, voice], () => isQuiet() || speak(text), { immediate: true })
onBeforeUnmount(hush)
</script>

<template>
  <AppButton v-if="voice" large :icon="Ear" :data-spoken="text" @click="speak(text)">{{
    $t('sitting.hearIt')
  }}</AppButton>
</template>
