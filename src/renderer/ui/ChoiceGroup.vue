<script setup lang="ts" generic="Value">
import ChoiceChip from './ChoiceChip.vue'

defineProps<{
  label: string
  choices: readonly Value[]
  labelOf: (value: Value) => string
  large?: boolean
  /** The choices share the whole width. */
  wide?: boolean
}>()
const model = defineModel<Value>({ required: true })
</script>

<template>
  <div class="row" :class="{ wide }" role="group" :aria-label="label">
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

<style scoped>
.wide > .chip {
  flex: 1 1 auto;
  padding-inline: var(--space-2);
}
</style>
