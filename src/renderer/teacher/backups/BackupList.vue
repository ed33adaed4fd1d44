<script setup lang="ts">
import { computed, ref } from 'vue'
import type { BackupEntry } from '../../../api/backups'
import AppButton from '../../ui/AppButton.vue'
import { whenText } from './wording'

const FIRST_SHOWN = 5

const { backups } = defineProps<{ backups: BackupEntry[] }>()
defineEmits<{ look: [path: string] }>()

const showsAll = ref(false)
const shown = computed(() => (showsAll.value ? backups : backups.slice(0, FIRST_SHOWN)))
</script>

<template>
  <table v-if="backups.length > 0" class="table">
    <thead>
      <tr>
        <th scope="col">{{ $t('backups.earlier.made') }}</th>
        <th scope="col">{{ $t('backups.earlier.why') }}</th>
        <td />
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ path, timeMs, reason } in shown" :key="path">
        <th scope="row">{{ whenText(timeMs) }}</th>
        <td>{{ $t(`backups.reasons.${reason}`) }}</td>
        <td class="action">
          <span v-if="reason === 'damaged'" class="quiet">{{ $t('backups.earlier.unreadable') }}</span>
          <AppButton
            v-else
            tone="quiet"
            :aria-label="$t('backups.earlier.lookAt', { when: whenText(timeMs), why: $t(`backups.reasons.${reason}`) })"
            @click="$emit('look', path)"
            >{{ $t('backups.earlier.look') }}</AppButton
          >
        </td>
      </tr>
    </tbody>
  </table>
  <AppButton v-if="shown.length < backups.length" tone="quiet" @click="showsAll = true">{{
    $t('backups.earlier.all', { n: backups.length })
  }}</AppButton>
</template>

<style scoped>
th::first-letter {
  text-transform: uppercase;
}

.table .action {
  padding-block: 0;
  text-align: end;
}
</style>
