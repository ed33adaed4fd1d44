<script setup lang="ts">
import { ref, useId, useTemplateRef, watch } from 'vue'
import { CODE_DIGITS } from '../../../api/room-limits'
import { describeFailure } from '../../locales'
import BrandMark from '../../ui/BrandMark.vue'
import { vDigits } from '../../ui/digit-field'
import { vFocus } from '../../ui/focus'
import NumberPad from '../../ui/NumberPad.vue'
import RiverScene from '../../ui/RiverScene.vue'
import { join, linkState, refusal } from './link'

const id = useId()
const field = useTemplateRef('field')
const code = ref('')
const isShort = ref(false)

function type(text: string) {
  if (linkState.value !== 'out') return
  code.value = text.replace(/\D/g, '').slice(0, CODE_DIGITS)
  if (field.value) field.value.value = code.value
  isShort.value = false
  refusal.value = null
  if (code.value.length === CODE_DIGITS) join(code.value)
}

function press(key: string) {
  type(key === 'Backspace' ? code.value.slice(0, -1) : code.value + key)
  field.value?.focus()
}

watch(linkState, (state) => state === 'out' && (code.value = ''))

// The QR code carries the code. It is taken off the address, so that a bookmark does not keep it.
const scanned = new URLSearchParams(location.search).get('code')
if (scanned) {
  history.replaceState(history.state, '', location.pathname + location.hash)
  code.value = scanned
  join(scanned)
}
</script>

<template>
  <RiverScene>
    <form class="panel" @submit.prevent="isShort = code.length < CODE_DIGITS">
      <h1><BrandMark /></h1>
      <label :for="id">{{ $t('room.typeCode') }}</label>
      <input
        :id
        ref="field"
        v-focus
        v-digits
        :value="code"
        :readonly="linkState !== 'out'"
        inputmode="none"
        autocomplete="off"
        @input="type(field?.value ?? '')"
      />
      <NumberPad @press="press" />
      <p role="status" :class="{ warning: refusal || isShort }">
        <template v-if="linkState !== 'out'">{{ $t('room.joining') }}</template>
        <template v-else-if="refusal">{{ describeFailure(refusal) }}</template>
        <template v-else-if="isShort">{{ $t('room.codeIsShort', CODE_DIGITS) }}</template>
      </p>
    </form>
  </RiverScene>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--space-3);
  justify-items: center;
  width: min(34rem, 100% - 1.5rem);
  margin: auto;
}

h1 {
  color: var(--teal-dark);
  font-size: var(--text-2xl);
}

label {
  font-size: var(--text-xl);
  font-weight: bold;
}

input {
  width: 16rem;
  height: 4rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-m);
  background: white;
  font-size: var(--text-2xl);
  letter-spacing: 0.2em;
  text-align: center;
}

p {
  min-height: 2.6em;
  font-size: var(--text-l);
  text-align: center;
}
</style>
