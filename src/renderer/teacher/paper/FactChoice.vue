<script setup lang="ts">
import { ref } from 'vue'
import { compareFacts, type FactKey } from '../../../core/facts/fact'
import { factText, listText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import FactPicker from '../../ui/FactPicker.vue'

/** `offered` are the facts in the children's sets. */
defineProps<{ offered: FactKey[] }>()
const chosen = defineModel<FactKey[]>({ required: true })

const isOpen = ref(false)
</script>

<template>
  <div class="field">
    {{ $t('paper.facts') }}
    <p class="quiet">{{ chosen.length > 0 ? listText(chosen.map(factText)) : $t('paper.byNeed') }}</p>
    <AppButton @click="isOpen = true">{{ $t('paper.chooseFacts') }}</AppButton>
  </div>
  <AppDialog v-if="isOpen" :title="$t('paper.facts')" width="52rem" @close="isOpen = false">
    <p>{{ $t('paper.factsNote') }}</p>
    <FactPicker
      :model-value="chosen"
      :offered="[...offered, ...chosen]"
      :label="$t('paper.facts')"
      @update:model-value="chosen = $event.toSorted(compareFacts)"
    />
    <div class="row">
      <AppButton @click="chosen = []">{{ $t('paper.noFacts') }}</AppButton>
      <AppButton class="push" tone="primary" @click="isOpen = false">{{ $t('paper.done') }}</AppButton>
    </div>
  </AppDialog>
</template>
