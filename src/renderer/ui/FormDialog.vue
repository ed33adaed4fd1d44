<script setup lang="ts">
import { ref } from 'vue'
import { describeFailure } from '../locales'
import AppButton from './AppButton.vue'
import AppDialog from './AppDialog.vue'

/** A question or a small form. It closes once its action has worked; a failure is shown, and nothing typed is lost. */
const props = defineProps<{
  title: string
  actionLabel: string
  action: () => Promise<unknown>
  width?: string
  dangerous?: boolean
  incomplete?: boolean
}>()
const emit = defineEmits<{ close: [] }>()

const failure = ref('')
const isBusy = ref(false)

async function submit() {
  if (isBusy.value || props.incomplete) return
  isBusy.value = true
  try {
    await props.action()
    emit('close')
  } catch (error) {
    failure.value = describeFailure(error)
  } finally {
    isBusy.value = false
  }
}
</script>

<template>
  <AppDialog :title :width @close="emit('close')">
    <form class="stack" @submit.prevent="submit">
      <slot />
      <p v-if="failure" class="warning" role="alert">{{ failure }}</p>
      <div class="row">
        <AppButton class="push" @click="emit('close')">{{ $t('common.cancel') }}</AppButton>
        <AppButton type="submit" :tone="dangerous ? 'danger' : 'primary'" :disabled="incomplete">{{
          actionLabel
        }}</AppButton>
      </div>
    </form>
  </AppDialog>
</template>
