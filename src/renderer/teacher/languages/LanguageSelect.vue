<script setup lang="ts">
import { LANGUAGE_NAMES, type Language } from '../../../core/languages'
import { OFFERED } from '../../locales/language'

/** Null is the choice named `noneLabel`. With no value at all, it shows `prompt`. */
defineProps<{ label: string; noneLabel: string; prompt?: string }>()
const model = defineModel<Language | null>()
</script>

<template>
  <select v-model="model" :aria-label="label">
    <option v-if="prompt" :value="undefined" disabled>{{ prompt }}</option>
    <option :value="null">{{ noneLabel }}</option>
    <option v-for="one in OFFERED" :key="one" :value="one" :lang="one">{{ LANGUAGE_NAMES[one] }}</option>
  </select>
</template>
