<script setup lang="ts">
import ChoiceGroup from '../../ui/ChoiceGroup.vue'

/** A row of chips for each option of a printout. Their words are under `realGames.KIND.OPTION`. */
defineOptions({ inheritAttrs: false })
defineProps<{ kind: string; choices: Record<string, readonly unknown[]> }>()
const options = defineModel<Record<string, unknown>>({ required: true })
</script>

<template>
  <div v-for="(values, name) in choices" :key="name" class="field">
    {{ $t(`realGames.${kind}.${name}.label`) }}
    <ChoiceGroup
      :model-value="options[name]"
      class="stack"
      :label="$t(`realGames.${kind}.${name}.label`)"
      :choices="values"
      :label-of="(value) => $t(`realGames.${kind}.${name}.${value}`)"
      @update:model-value="options = { ...options, [name]: $event }"
    />
  </div>
</template>

<style scoped>
.field > .stack {
  display: grid;
  gap: var(--space-2);
}
</style>
