<script setup lang="ts">
import ChoiceGroup from '../../ui/ChoiceGroup.vue'

const isNextWeek = defineModel<boolean>({ default: false })
</script>

<template>
  <ChoiceGroup
    v-model="isNextWeek"
    :label="$t('weeks.which')"
    :choices="[false, true]"
    :label-of="(isNext) => $t(isNext ? 'weeks.choices.next' : 'weeks.choices.this')"
  />
</template>
