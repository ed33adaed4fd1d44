<script setup lang="ts">
import { FileSpreadsheet, FolderOpen, X } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { MAX_NAME_LENGTH, MOST_AT_ONCE } from '../../../core/roster/names'
import { listText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import { useFileDrop } from './file-drop'
import type { ListDraft } from './list-draft'
import ListPreview from './ListPreview.vue'
import ListQuestion from './ListQuestion.vue'
import ListSettings from './ListSettings.vue'
import LookalikeQuestions from './LookalikeQuestions.vue'

/** Names typed, pasted, opened or dropped, with what was understood shown beside them. */
const { draft } = defineProps<{ draft: ListDraft }>()

const picker = useTemplateRef('picker')
const isDraggedOver = useFileDrop(draft.openFile)
const isTable = computed(() => (draft.reading.shape?.labels.length ?? 0) > 1)

function openPicked() {
  const [file] = picker.value?.files ?? []
  if (file) draft.openFile(file)
  // So that the same file can be opened again once it is corrected.
  if (picker.value) picker.value.value = ''
}
</script>

<template>
  <div class="list" :class="{ over: isDraggedOver }">
    <div class="stack">
      <div v-if="draft.file" class="field">
        {{ $t('lists.file') }}
        <div class="file">
          <FileSpreadsheet aria-hidden="true" />
          <span class="one-line">{{ draft.file.name }}</span>
          <AppButton class="push" tone="quiet" :icon="X" :label="$t('lists.closeFile')" @click="draft.closeFile" />
        </div>
      </div>
      <label v-else class="field">
        <span
          >{{ $t('roster.namesLabel') }} <span class="quiet">{{ $t('roster.namesNote') }}</span></span
        >
        <textarea
          :value="draft.text"
          :rows="isTable ? 5 : 10"
          :wrap="isTable ? 'off' : 'soft'"
          :placeholder="$t('roster.namesExample')"
          @input="draft.type(($event.target as HTMLTextAreaElement).value)"
        />
      </label>
      <ListSettings v-if="draft.reading.shape && (draft.file || isTable)" :draft :shape="draft.reading.shape" />
      <div class="row">
        <AppButton :icon="FolderOpen" @click="picker?.click()">{{
          $t(draft.file ? 'lists.openAnother' : 'lists.open')
        }}</AppButton>
        <span class="quiet" aria-live="polite">{{ $t(draft.isOpening ? 'lists.opening' : 'lists.openNote') }}</span>
        <input ref="picker" type="file" hidden @change="openPicked" />
      </div>
    </div>
    <ListPreview :draft />
    <div class="wide" aria-live="polite">
      <ListQuestion v-if="draft.question" :draft /><LookalikeQuestions
        v-else-if="draft.recognitions.length > 0"
        :draft
      />
    </div>
    <p v-if="draft.refusal" class="warning wide" role="alert">{{ draft.refusal }}</p>
    <p v-if="draft.failure" class="warning wide" role="alert">{{ draft.failure }}</p>
    <p v-else-if="draft.tooLong.length > 0" class="warning wide" role="alert">
      {{
        $t(
          'roster.tooLong',
          { lines: listText(draft.tooLong.slice(0, 5).map(({ row }) => String(row))), most: MAX_NAME_LENGTH },
          draft.tooLong.length,
        )
      }}
    </p>
    <p v-else-if="draft.isTooMany" class="warning wide" role="alert">
      {{ $t('roster.tooMany', { most: MOST_AT_ONCE }) }}
    </p>
  </div>
</template>

<style scoped>
.list {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0 var(--space-5);
  border-radius: var(--radius-s);

  &.over {
    outline: 0.2rem dashed var(--teal);
    outline-offset: var(--space-2);
    background: var(--teal-pale);
  }
}

textarea {
  resize: none;
  unicode-bidi: plaintext;
}

.file {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  padding-inline-start: var(--space-3);
  border-radius: var(--radius-s);
  background: var(--teal-pale);
}

.wide {
  grid-column: 1 / -1;

  &:is(p, :has(*)) {
    margin-top: var(--space-3);
  }
}
</style>
