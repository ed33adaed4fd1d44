<script setup lang="ts">
import { ref } from 'vue'
import type { Look } from '../../../api/backups'
import { call } from '../../bridge'
import { t } from '../../locales'
import PinField from '../lock/PinField.vue'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import FormDialog from '../../ui/FormDialog.vue'
import CopyContents from './CopyContents.vue'

/** Shows what is in a backup, and then restores it. */
const { look, isRescue } = defineProps<{ look: Look; isRescue?: boolean }>()
const emit = defineEmits<{ done: []; mergeInstead: [] }>()

const pin = ref('')

async function proceed() {
  const input = { pin: pin.value }
  pin.value = ''
  await call(isRescue ? 'rescue.restore' : 'copies.restore', input)
  emit('done')
  useNotices().tell(t('copy.restore.done'))
  await useSchool().load()
}
</script>

<template>
  <FormDialog
    :title="$t('copy.restore.title')"
    :action-label="$t('copy.restore.action')"
    :action="proceed"
    :incomplete="look.needsPinTo.restore && !pin"
    width="36rem"
  >
    <p class="quiet path">{{ look.path.split(/[/\\]/).at(-1) }}</p>
    <CopyContents :contents="look" />
    <div v-if="look.answersLacking" class="row">
      <p class="warning">{{ $t('copy.lacking', look.answersLacking) }}</p>
      <AppButton v-if="!isRescue" tone="quiet" @click="emit('mergeInstead')">{{ $t('copy.mergeInstead') }}</AppButton>
    </div>
    <p v-if="useSchool().classes.length > 0">{{ $t('copy.restore.text') }}</p>
    <PinField v-if="look.needsPinTo.restore" v-model="pin" :label="$t('copy.pin')" />
  </FormDialog>
</template>

<style scoped>
.path {
  overflow-wrap: anywhere;
}
</style>
