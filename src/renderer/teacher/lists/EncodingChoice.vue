<script setup lang="ts">
import { ENCODINGS, type Encoding } from '../../../api/lists'

const { encoding } = defineProps<{ encoding: Encoding | undefined }>()
const emit = defineEmits<{ choose: [Encoding] }>()
</script>

<template>
  <select
    :value="encoding ?? ''"
    :aria-label="$t('lists.encoding.label')"
    @change="emit('choose', ($event.target as HTMLSelectElement).value as Encoding)"
  >
    <option v-if="!encoding" value="" disabled>{{ $t('lists.into.choose') }}</option>
    <option v-for="name in ENCODINGS" :key="name" :value="name">{{ $t(`lists.encoding.names.${name}`) }}</option>
  </select>
</template>
