<script setup lang="ts">
import { Merge } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { MergeOutcome, MergePreview, MergeSource } from '../../../api/backups'
import { call } from '../../bridge'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import MergeDialog from './MergeDialog.vue'
import TopicBox from './TopicBox.vue'
import { mergeText } from './wording'

defineProps<{ hasSecondFolder: boolean }>()
const emit = defineEmits<{ changed: [] }>()

const preview = shallowRef<MergePreview | null>(null)

async function start(source: MergeSource) {
  preview.value = await call('merges.preview', source)
}

async function tell(text: string, undo?: () => unknown) {
  useNotices().tell(text, undo)
  await useSchool().load()
  emit('changed')
}

function merged(outcome: MergeOutcome) {
  const { backupPath, erased } = outcome
  async function undo(path: string) {
    await call('copies.look', { from: 'list', path })
    await call('copies.restore', { pin: '' })
    await tell(t(erased > 0 ? 'merge.undoneButErased' : 'merge.undone'))
  }
  return tell(mergeText(outcome), backupPath === null ? undefined : () => undo(backupPath))
}

defineExpose({ start })
</script>

<template>
  <TopicBox :icon="Merge" :title="$t('backups.merge.title')" :text="$t('backups.merge.text')">
    <template #actions>
      <AppButton @click="start({ from: 'file', title: $t('backups.merge.choose') })">{{
        $t('backups.merge.action')
      }}</AppButton>
      <AppButton @click="start({ from: 'folder', title: $t('backups.merge.chooseFolder') })">{{
        $t('backups.merge.folder')
      }}</AppButton>
      <AppButton v-if="hasSecondFolder" tone="quiet" @click="start({ from: 'second' })">{{
        $t('backups.merge.second')
      }}</AppButton>
    </template>
    <MergeDialog v-if="preview" :preview @merged="merged" @close="preview = null" />
  </TopicBox>
</template>
