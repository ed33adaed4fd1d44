<script setup lang="ts">
import AppButton from './AppButton.vue'
import AppDialog from './AppDialog.vue'
import { useAttempt } from './attempt'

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

const { failure, attempt } = useAttempt()

async function submit() {
  if (props.incomplete) return
  await attempt(async () => {
    await props.action()
    emit('close')
  })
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
