<script setup lang="ts">
import { useId, useTemplateRef } from 'vue'
import { PIN_DIGITS } from '../../../core/pin/pin'
import { vDigits } from '../../ui/digit-field'
import { vFocus } from '../../ui/focus'
import NumberPad from '../../ui/NumberPad.vue'

defineProps<{ label: string }>()
const pin = defineModel<string>({ required: true })

const id = useId()
const field = useTemplateRef('field')

function press(key: string) {
  pin.value = key === 'Backspace' ? pin.value.slice(0, -1) : (pin.value + key).slice(0, PIN_DIGITS.most)
  field.value?.focus()
}
</script>

<template>
  <div class="pin">
    <label :for="id">{{ label }}</label>
    <input
      :id
      ref="field"
      v-model="pin"
      v-focus
      v-digits
      type="password"
      inputmode="none"
      maxlength="40"
      autocomplete="off"
    />
    <NumberPad @press="press" />
  </div>
</template>

<style scoped>
.pin {
  display: grid;
  gap: var(--space-3);
  justify-items: center;
}

label {
  font-weight: bold;
}

input {
  width: 14.2rem;
  height: var(--target);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-m);
  background: white;
  font-size: var(--text-xl);
  letter-spacing: 0.15em;
  text-align: center;
}
</style>
