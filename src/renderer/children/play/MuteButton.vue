<script setup lang="ts">
import { Volume2, VolumeX } from '@lucide/vue'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'

const school = useSchool()
</script>

<template>
  <AppButton
    large
    :icon="school.settings.muted ? VolumeX : Volume2"
    :label="school.settings.muted ? $t('game.soundOn') : $t('game.soundOff')"
    @click="school.setForPlay({ muted: !school.settings.muted })"
  />
</template>
