<script setup lang="ts">
import { Server, ServerOff } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SyncStatus } from '../../../api/sync'
import { call } from '../../bridge'
import { t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import FormDialog from '../../ui/FormDialog.vue'
import TopicBox from '../backups/TopicBox.vue'
import { whenText } from '../backups/wording'
import OtherPcs from './OtherPcs.vue'

const { status } = defineProps<{ status: SyncStatus | null }>()
defineEmits<{ connect: [] }>()

const isDisconnecting = ref(false)

const headline = computed(() => {
  if (!status) return t('sync.offer')
  if (!status.place) return t('sync.noAddress')
  return t(status.trouble ? 'sync.outOfStep' : status.syncedMs ? 'sync.inStep' : 'sync.starting')
})

function waitingText({ waiting: { answers, hasAny } }: SyncStatus): string {
  if (answers > 0) return t('copy.answerCount', answers)
  return t(hasAny ? 'sync.changesWaiting' : 'sync.nothingWaiting')
}
</script>

<template>
  <TopicBox :icon="status?.trouble ? ServerOff : Server" :title="$t('sync.title')" :text="headline">
    <template v-if="status">
      <div v-if="status.trouble" class="trouble" role="status">
        <p>
          <strong>{{ $t(`problems.${status.trouble.code}`, status.trouble.values) }}</strong>
        </p>
        <p>{{ $t('sync.carryOn') }}</p>
      </div>
      <div v-if="status.news.length > 0" class="banner" role="status">
        <div class="news">
          <p v-for="{ code, values } in status.news" :key="code">{{ $t(`problems.${code}`, values) }}</p>
        </div>
        <AppButton @click="call('sync.dismissNews')">{{ $t('sync.understood') }}</AppButton>
      </div>
      <dl>
        <div>
          <dt class="quiet">{{ $t('sync.lastSynced') }}</dt>
          <dd>{{ status.syncedMs ? whenText(status.syncedMs) : $t('sync.never') }}</dd>
        </div>
        <div>
          <dt class="quiet">{{ $t('sync.waiting') }}</dt>
          <dd>{{ waitingText(status) }}</dd>
        </div>
        <div v-if="status.place">
          <dt class="quiet">{{ $t('sync.server') }}</dt>
          <dd>{{ $t('sync.place', { ...status.place }) }}</dd>
        </div>
      </dl>
      <OtherPcs v-if="status.syncedMs" :pcs="status.pcs" :synced-ms="status.syncedMs" />
    </template>
    <template #actions>
      <template v-if="status?.place">
        <AppButton @click="call('sync.now')">{{ $t('sync.now') }}</AppButton>
        <AppButton tone="quiet" @click="$emit('connect')">{{ $t('sync.changeAddress') }}</AppButton>
      </template>
      <AppButton v-else @click="$emit('connect')">{{ $t('sync.connect') }}</AppButton>
      <AppButton v-if="status" tone="quiet" @click="isDisconnecting = true">{{ $t('sync.disconnect.open') }}</AppButton>
    </template>
    <FormDialog
      v-if="isDisconnecting"
      :title="$t('sync.disconnect.title')"
      :action-label="$t('sync.disconnect.action')"
      :action="() => call('sync.disconnect')"
      @close="isDisconnecting = false"
    >
      <p>{{ $t('sync.disconnect.text') }}</p>
      <p v-if="status?.waiting.hasAny" class="warning">{{ $t('sync.disconnect.waiting') }}</p>
    </FormDialog>
  </TopicBox>
</template>

<style scoped>
.trouble {
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--berry);
  border-radius: var(--radius-s);
  background: var(--berry-pale);
}

.news {
  display: grid;
  flex: 1 1 12rem;
  gap: var(--space-1);
  padding-block: var(--space-1);
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-5);
  margin: 0;
}

dd {
  margin: 0;
  font-weight: 700;
}
</style>
