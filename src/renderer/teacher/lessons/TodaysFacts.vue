<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { ref } from 'vue'
import type { FactKey } from '../../../core/facts/fact'
import { factsIn, type FactSet } from '../../../core/facts/fact-set'
import { factText, listText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import FactPicker from '../../ui/FactPicker.vue'
import FormDialog from '../../ui/FormDialog.vue'
import FactCards from './FactCards.vue'

defineProps<{ facts: FactKey[]; deck: FactSet; save: (facts: FactKey[]) => Promise<unknown> }>()

const draft = ref<FactKey[] | null>(null)
</script>

<template>
  <div class="todays-facts">
    <h2>{{ $t('lesson.facts.title') }}</h2>
    <FactCards :facts />
    <p v-if="facts.length === 0" class="quiet">{{ $t('lesson.facts.none') }}</p>
    <AppButton large :icon="Pencil" :label="$t('lesson.facts.change')" @click="draft = facts" />

    <FormDialog
      v-if="draft"
      width="52rem"
      :title="$t('lesson.facts.title')"
      :action-label="$t('common.save')"
      :action="() => save(draft ?? facts)"
      @close="draft = null"
    >
      <FactPicker v-model="draft" :offered="[...factsIn(deck), ...facts]" :label="$t('lesson.facts.title')" />
      <p role="status">{{ draft.length > 0 ? listText(draft.map(factText)) : $t('lesson.facts.none') }}</p>
    </FormDialog>
  </div>
</template>

<style scoped>
.todays-facts {
  --card-width: 3.6rem;
  display: flex;
  gap: var(--space-4);
  align-items: center;
}
</style>
