<script setup lang="ts">
import type { Paper } from '../../../api/settings'
import PaperSheet from '../PaperSheet.vue'
import RecoveryCode from './RecoveryCode.vue'

defineProps<{ code: string; paper: Paper }>()

const STEPS = ['open', 'forgotten', 'type'] as const
</script>

<template>
  <PaperSheet :paper>
    <div class="recovery">
      <h1>{{ $t('pin.sheet.title') }}</h1>
      <p>{{ $t('pin.sheet.keep') }}</p>
      <RecoveryCode :code />
      <h2>{{ $t('pin.sheet.ifForgotten') }}</h2>
      <ol>
        <li v-for="step in STEPS" :key="step">{{ $t(`pin.sheet.steps.${step}`) }}</li>
      </ol>
      <p>{{ $t('pin.sheet.staysGood') }}</p>
      <p class="blank">{{ $t('pin.sheet.whichPc') }}</p>
    </div>
  </PaperSheet>
</template>

<style scoped>
.recovery {
  display: grid;
  gap: 6mm;
  font-size: 13pt;
}

ol {
  display: grid;
  gap: 2mm;
  padding-inline-start: 7mm;
  list-style: decimal;
}

.blank {
  padding-top: 6mm;
  border-bottom: 0.2mm solid var(--line-strong);
}
</style>
