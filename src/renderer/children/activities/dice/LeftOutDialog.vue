<script setup lang="ts">
import { Check, Undo2 } from '@lucide/vue'
import { sumText } from '../../../locales/format'
import AppButton from '../../../ui/AppButton.vue'
import AppDialog from '../../../ui/AppDialog.vue'

/** Asks before a sum is checked without something that the child pressed. The first button, which Enter presses, claims nothing. */
defineProps<{ sum: string; reason: string }>()
const emit = defineEmits<{ close: []; confirm: [] }>()
</script>

<template>
  <AppDialog :title="$t('dice.build.leftOut.title')" width="34rem" large @close="emit('close')">
    <p class="sum">{{ sumText(sum) }}</p>
    <p class="reason">{{ reason }}</p>
    <AppButton large tone="primary" :icon="Undo2" @click="emit('close')">{{
      $t('dice.build.leftOut.change')
    }}</AppButton>
    <AppButton large data-needs-pause :icon="Check" @click="emit('confirm')">{{
      $t('dice.build.leftOut.confirm')
    }}</AppButton>
  </AppDialog>
</template>

<style scoped>
p {
  text-align: center;
}

.sum {
  padding: var(--space-2);
  border-radius: var(--radius-m);
  background: var(--teal-pale);
  font-size: var(--text-2xl);
  font-weight: bold;
}

.reason {
  font-size: var(--text-l);
}
</style>
