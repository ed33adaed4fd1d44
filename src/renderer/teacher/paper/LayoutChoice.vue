<script setup lang="ts">
import AppSwitch from '../../ui/AppSwitch.vue'
import { PARTS, type Layout } from '../../print/worksheets/worksheets'

defineProps<{ isShared: boolean }>()
const parts = defineModel<Layout['parts']>('parts', { required: true })
const isOneCopy = defineModel<boolean>('isOneCopy', { required: true })
</script>

<template>
  <label class="field">
    {{ $t('paper.pages') }}
    <select v-model="parts">
      <option v-for="one in PARTS" :key="one" :value="one">{{ $t(`paper.parts.${one}`) }}</option>
    </select>
  </label>
  <AppSwitch v-if="isShared" v-model="isOneCopy" :label="$t('paper.oneCopy')" :note="$t('paper.oneCopyNote')" />
</template>
