<script setup lang="ts">
import { LEAST_FOR_EFFORT } from '../../../core/learning/achievements'
import { PERIOD_DAYS, type EffortOptions } from './options'

// The class and the children are given to all controls, and these need neither.
defineOptions({ inheritAttrs: false })
const options = defineModel<EffortOptions>({ required: true })
</script>

<template>
  <div class="field">
    <label class="field">
      {{ $t('certificate.period') }}
      <select v-model="options.period">
        <option v-for="(_, period) in PERIOD_DAYS" :key="period" :value="period">
          {{ $t(`certificate.periods.${period}`) }}
        </option>
      </select>
    </label>
    <p class="quiet">{{ $t('certificate.effortRule', { least: LEAST_FOR_EFFORT }) }}</p>
  </div>
</template>
