<script setup lang="ts">
import { computed } from 'vue'
import { BASE_LANGUAGE, LANGUAGE_NAMES, languageFor } from '../../../core/languages'
import { OFFERED } from '../../locales/language'
import { useLanguages } from '../../ui/stores/languages'
import LanguageSelect from './LanguageSelect.vue'

const languages = useLanguages()
const ofPc = computed(() => LANGUAGE_NAMES[languageFor(languages.saved.pc, OFFERED) ?? BASE_LANGUAGE])
</script>

<template>
  <LanguageSelect
    :model-value="languages.saved.desk"
    :label="$t('languages.desk')"
    :none-label="$t('languages.likePc', { language: ofPc })"
    @update:model-value="languages.setForDesk($event ?? null)"
  />
</template>
