<script setup lang="ts">
import { SUPPORTS } from '../../../core/comfort'
import AppSwitch from '../../ui/AppSwitch.vue'
import { useComfort } from '../../ui/stores/comfort'

defineProps<{ studentId: string }>()

const comfort = useComfort()
</script>

<template>
  <section class="box stack" :aria-label="$t('supports.title')">
    <h3>{{ $t('supports.title') }}</h3>
    <AppSwitch
      v-for="name in SUPPORTS"
      :key="name"
      :model-value="comfort.of([studentId]).includes(name)"
      :label="$t(`comfort.names.${name}`)"
      :note="$t(`comfort.notes.${name}`)"
      @update:model-value="comfort.set({ studentId, name, isOn: $event })"
    />
  </section>
</template>
