<script setup lang="ts" generic="Value">
import ChoiceChip from './ChoiceChip.vue'

defineProps<{ label: string; choices: readonly Value[]; labelOf: (value: Value) => string; large?: boolean }>()
const model = defineModel<Value>({ required: true })
</script>

<template>
  <div class="row" role="group" :aria-label="label">
    <ChoiceChip
      v-for="choice in choices"
      :key="labelOf(choice)"
      :chosen="choice === model"
      :large
      @click="model = choice"
    >
      {{ labelOf(choice) }}
    </ChoiceChip>
  </div>
</template>
