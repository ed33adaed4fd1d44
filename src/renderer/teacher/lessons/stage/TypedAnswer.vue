<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import AppButton from '../../../ui/AppButton.vue'
import NumberPad from '../../../ui/NumberPad.vue'

/** What a child said, as the teacher types it. Where the class can see, it shows as dots. */
defineProps<{ text: string; isPrivate: boolean }>()
const emit = defineEmits<{ press: [key: string]; cancel: [] }>()
</script>

<template>
  <AppButton large :icon="X" :label="$t('common.cancel')" @click="emit('cancel')" />
  <NumberPad in-one-row @press="emit('press', $event)" />
  <output :aria-label="$t('lesson.press.type')">{{ isPrivate ? text : '•'.repeat(text.length) }}</output>
  <AppButton large tone="sunny" :icon="Check" :label="$t('lesson.press.enter')" @click="emit('press', 'Enter')" />
</template>

<style scoped>
output {
  display: grid;
  place-items: center;
  width: 5.5rem;
  height: 3.3rem;
  border: 0.15rem solid var(--teal);
  border-radius: var(--radius-m);
  background: white;
  font-size: var(--text-2xl);
  font-weight: bold;
  line-height: 1;
}
</style>
