<script setup lang="ts">
import { Ear } from '@lucide/vue'
import { computed } from 'vue'
import { LANGUAGE_NAMES, type Language } from '../../../core/languages'
import AppButton from '../../ui/AppButton.vue'
import { speak, voiceFor } from '../../ui/voice'

/** Whether this PC can read aloud in each of the children's languages, and how to get a voice that it lacks. */
const { languages } = defineProps<{ languages: Language[] }>()

const rows = computed(() =>
  languages.map((language) => ({ language, name: LANGUAGE_NAMES[language], voice: voiceFor(language) })),
)
const system = /Windows/.test(navigator.userAgent) ? 'windows' : /Mac/.test(navigator.userAgent) ? 'mac' : 'linux'

/** Each voice says numbers in its own language. */
const SAMPLE = '7, 14, 21, 28'
</script>

<template>
  <section class="box stack" :aria-label="$t('languages.voices.title')">
    <h2>
      {{ $t('languages.voices.title') }} <span class="quiet">{{ $t('languages.voices.note') }}</span>
    </h2>
    <div v-for="{ language, name, voice } in rows" :key="language" class="row">
      <p :class="{ warning: !voice }">
        {{ $t(`languages.voices.${voice ? 'found' : 'missing'}`, { language: name }) }}
      </p>
      <AppButton v-if="voice" tone="quiet" :icon="Ear" @click="speak(SAMPLE, voice)">{{
        $t('languages.voices.try')
      }}</AppButton>
    </div>
    <p v-if="rows.some(({ voice }) => !voice)">{{ $t(`languages.voices.howToGet.${system}`) }}</p>
  </section>
</template>
