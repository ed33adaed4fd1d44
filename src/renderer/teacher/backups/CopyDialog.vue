<script setup lang="ts">
import { ref } from 'vue'
import type { Look } from '../../../api/backups'
import { call } from '../../bridge'
import { numberText, t } from '../../locales'
import { dayText } from '../../locales/format'
import PinField from '../lock/PinField.vue'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import FormDialog from '../../ui/FormDialog.vue'
import { mergeText } from './wording'

/** Shows what is in a backup, and then restores or merges it. */
const { look, purpose, isRescue } = defineProps<{ look: Look; purpose: 'restore' | 'merge'; isRescue?: boolean }>()
const emit = defineEmits<{ done: []; mergeInstead: [] }>()

const pin = ref('')

async function proceed() {
  const input = { pin: pin.value }
  pin.value = ''
  let outcome = t('copy.restore.done')
  if (purpose === 'merge') outcome = mergeText(await call('copies.merge', input))
  else await call(isRescue ? 'rescue.restore' : 'copies.restore', input)
  emit('done')
  useNotices().tell(outcome)
  await useSchool().load()
}
</script>

<template>
  <FormDialog
    :title="$t(`copy.${purpose}.title`)"
    :action-label="$t(`copy.${purpose}.action`)"
    :action="proceed"
    :incomplete="look.needsPinTo[purpose] && !pin"
    width="36rem"
  >
    <p class="quiet path">{{ look.path.split(/[/\\]/).at(-1) }}</p>
    <table v-if="look.classes.length > 0" class="table">
      <thead>
        <tr>
          <th scope="col">{{ $t('copy.class') }}</th>
          <th scope="col" class="number">{{ $t('copy.students') }}</th>
          <th scope="col" class="number">{{ $t('copy.answers') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, students, answers } in look.classes" :key="id">
          <th scope="row" class="path">{{ name }}</th>
          <td class="number">{{ students }}</td>
          <td class="number">{{ numberText(answers) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else class="warning">{{ $t('copy.empty') }}</p>
    <p v-if="look.lastDay">{{ $t('copy.lastDay', { day: dayText(look.lastDay) }) }}</p>
    <div v-if="purpose === 'restore' && look.answersLacking" class="row">
      <p class="warning">{{ $t('copy.lacking', look.answersLacking) }}</p>
      <AppButton v-if="!isRescue" tone="quiet" @click="emit('mergeInstead')">{{ $t('copy.mergeInstead') }}</AppButton>
    </div>
    <p v-if="purpose === 'merge' || useSchool().classes.length > 0">{{ $t(`copy.${purpose}.text`) }}</p>
    <PinField v-if="look.needsPinTo[purpose]" v-model="pin" :label="$t('copy.pin')" />
  </FormDialog>
</template>

<style scoped>
.path {
  overflow-wrap: anywhere;
}

.table .number {
  text-align: end;
}
</style>
