<script setup lang="ts">
import { FolderSync, Usb } from '@lucide/vue'
import type { BackupPlace } from '../../../api/backups'
import { call } from '../../bridge'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'
import AppButton from '../../ui/AppButton.vue'
import TopicBox from './TopicBox.vue'
import { whenText } from './wording'

const { kind } = defineProps<{ kind: 'stick' | 'second'; place: BackupPlace | null }>()
const emit = defineEmits<{ changed: [] }>()

async function backUp(isAnother: boolean) {
  if (!(await call('backups.toPlace', { role: kind, isAnother, title: t(`backups.${kind}.choose`) }))) return
  useNotices().tell(t(`backups.${kind}.done`))
  emit('changed')
}

async function stop() {
  await call('backups.stopSecond')
  emit('changed')
}
</script>

<template>
  <TopicBox
    :icon="kind === 'stick' ? Usb : FolderSync"
    :title="$t(`backups.${kind}.title`)"
    :text="$t(`backups.${kind}.text`)"
  >
    <p v-if="place" class="quiet">
      {{ place.path }}<br />
      <template v-if="!place.isReachable">{{ $t('backups.placeAway') }}</template>
      <template v-else-if="place.latestMs">{{ $t('backups.placeLast', { when: whenText(place.latestMs) }) }}</template>
    </p>
    <template #actions>
      <AppButton v-if="kind === 'stick'" tone="primary" @click="backUp(false)">{{
        $t('backups.stick.action')
      }}</AppButton>
      <AppButton v-else @click="backUp(true)">{{
        $t(place ? 'backups.second.another' : 'backups.second.action')
      }}</AppButton>
      <AppButton v-if="place" tone="quiet" @click="kind === 'stick' ? backUp(true) : stop()">{{
        $t(kind === 'stick' ? 'backups.stick.another' : 'backups.second.stop')
      }}</AppButton>
    </template>
  </TopicBox>
</template>
