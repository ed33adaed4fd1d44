<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { OtherPc } from '../../../api/sync'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import { whenText } from '../backups/wording'

/** Ages count up to this PC's own last sync, since it has heard nothing of the others after that. */
const { pcs, syncedMs } = defineProps<{ pcs: OtherPc[]; syncedMs: number }>()

const DAY_MS = 86_400_000
/** Longer than a weekend. */
const SILENT_FROM_DAYS = 4

const rows = computed(() =>
  pcs
    .map((pc) => {
      const days = Math.floor((syncedMs - pc.heardMs) / DAY_MS)
      return { ...pc, days, isSilent: days >= SILENT_FROM_DAYS }
    })
    .sort((one, other) => Number(other.isSilent) - Number(one.isSilent)),
)
</script>

<template>
  <p v-if="rows.length === 0" class="quiet">{{ $t('sync.noOtherPcs') }}</p>
  <table v-else class="table">
    <thead>
      <tr>
        <th scope="col">{{ $t('sync.otherPcs') }}</th>
        <th scope="col" colspan="2">{{ $t('sync.lastHeard') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name, heardMs, days, isSilent } in rows" :key="id">
        <th scope="row">{{ name }}</th>
        <td :colspan="isSilent ? 1 : 2">{{ whenText(heardMs) }}</td>
        <td v-if="isSilent">
          <div class="row">
            <TriangleAlert class="mark" aria-hidden="true" />{{ $t('sync.silent', days) }}
            <AppButton
              class="push"
              tone="quiet"
              :aria-description="name"
              @click="call('sync.forgetPc', { pcId: id })"
              >{{ $t('sync.forget') }}</AppButton
            >
          </div>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.mark {
  color: var(--berry);
}
</style>
