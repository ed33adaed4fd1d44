<script setup lang="ts">
import { computed, ref } from 'vue'
import { compareFacts, type FactKey } from '../../core/facts/fact'
import { toggled } from '../../core/lists'
import { factText, listText } from '../locales/format'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceChip from '../ui/ChoiceChip.vue'
import TimesGrid from '../ui/TimesGrid.vue'

/** `offered` are the facts in the children's sets. */
const { offered } = defineProps<{ offered: FactKey[] }>()
const chosen = defineModel<FactKey[]>({ required: true })

const isOpen = ref(false)
const shown = computed(() => [...offered, ...chosen.value])
</script>

<template>
  <div class="field">
    {{ $t('paper.facts') }}
    <p class="quiet">{{ chosen.length > 0 ? listText(chosen.map(factText)) : $t('paper.byNeed') }}</p>
    <AppButton @click="isOpen = true">{{ $t('paper.chooseFacts') }}</AppButton>
  </div>
  <AppDialog v-if="isOpen" :title="$t('paper.facts')" width="54rem" @close="isOpen = false">
    <p>{{ $t('paper.factsNote') }}</p>
    <TimesGrid v-slot="{ fact, factKey }" :facts="shown" :label="$t('paper.facts')">
      <ChoiceChip
        v-if="shown.includes(factKey)"
        class="fact"
        :chosen="chosen.includes(factKey)"
        @click="chosen = toggled(chosen, factKey).sort(compareFacts)"
        >{{ $t('common.factOnCard', { ...fact }) }}</ChoiceChip
      >
    </TimesGrid>
    <div class="row">
      <AppButton @click="chosen = []">{{ $t('paper.noFacts') }}</AppButton>
      <AppButton class="push" tone="primary" @click="isOpen = false">{{ $t('paper.done') }}</AppButton>
    </div>
  </AppDialog>
</template>

<style scoped>
button.fact {
  width: 100%;
  min-height: 2.1rem;
  padding: 0;
  font-size: var(--text-s);
}
</style>
