<script setup lang="ts">
import { Search } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import type { FoundSheet } from '../../../api/paper'
import { call } from '../../bridge'
import { describeFailure } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import { vDigits } from '../../ui/digit-field'
import { isInTextField, onGameKey } from '../../ui/events'

const { classId } = defineProps<{ classId: string }>()
const emit = defineEmits<{ found: [sheet: FoundSheet]; left: [] }>()

const field = useTemplateRef('field')
const code = ref('')
const failure = ref('')

async function find() {
  if (code.value.trim() === '') return field.value?.focus()
  try {
    emit('found', await call('paper.find', { classId, code: code.value }))
    code.value = ''
  } catch (error) {
    failure.value = describeFailure(error)
  }
}

onGameKey((event) => {
  if (event.key !== '/' || isInTextField(event)) return
  event.preventDefault()
  field.value?.select()
})
</script>

<template>
  <form class="row push" role="search" @submit.prevent="find">
    <input
      ref="field"
      v-model="code"
      v-digits
      type="text"
      maxlength="20"
      autocomplete="off"
      :aria-label="$t('paper.code')"
      :aria-invalid="failure !== ''"
      :placeholder="$t('paper.code')"
      @input="failure = ''"
      @keydown.esc="emit('left')"
    />
    <AppButton type="submit" :icon="Search" :label="$t('paper.find')" />
  </form>
  <p v-if="failure" class="warning" role="alert">{{ failure }}</p>
</template>

<style scoped>
input {
  width: 7.5em;

  &:not(:placeholder-shown) {
    text-transform: uppercase;
  }
}

p {
  flex-basis: 100%;
  text-align: end;
}
</style>
