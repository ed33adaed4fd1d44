<script setup lang="ts">
import { Ear } from '@lucide/vue'
import { onBeforeUnmount } from 'vue'
import { t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import { hush, speak, voice } from '../../ui/voice'
import { asOneText, linesOnScreen } from './screen-words'

/** Reads the screen's words at a press. On a device with no voice it is not there. */
const read = () => speak(asOneText(linesOnScreen()) || t('voice.typeTheAnswer'))
onBeforeUnmount(hush)
</script>

<template>
  <!-- The focus stays where the child is typing. -->
  <AppButton v-if="voice" large :icon="Ear" :label="$t('voice.readToMe')" @mousedown.prevent @click="read" />
</template>
