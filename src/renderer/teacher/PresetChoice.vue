<script setup lang="ts">
import { computed } from 'vue'
import { PRESET_NAMES, presetOf, PRESETS, type FactSet, type PresetName } from '../../core/facts/fact-set'
import ChoiceChip from '../ui/ChoiceChip.vue'

const set = defineModel<FactSet>({ required: true })

const current = computed(() => presetOf(set.value))

function choose(name: PresetName) {
  set.value = { ...PRESETS[name], ...(set.value.withDivision && { withDivision: true }) }
}
</script>

<template>
  <div class="row" role="group" :aria-label="$t('deck.presetsLabel')">
    <ChoiceChip v-for="name in PRESET_NAMES" :key="name" :chosen="name === current" @click="choose(name)">
      {{ $t(`deck.presets.${name}`) }}
    </ChoiceChip>
  </div>
</template>
