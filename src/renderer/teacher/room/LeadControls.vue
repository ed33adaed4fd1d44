<script setup lang="ts">
import { MessageCircleQuestionMark } from '@lucide/vue'
import { LEADS, type Orders } from '../../../api/room'
import AppButton from '../../ui/AppButton.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'

/** What the whole class does. */
defineProps<{ orders: Orders }>()
const emit = defineEmits<{ order: [changes: Partial<Orders>]; ask: [] }>()
</script>

<template>
  <section class="box controls">
    <ChoiceGroup
      class="leads"
      :model-value="orders.lead"
      :label="$t('roomDesk.everyoneDoes')"
      :choices="LEADS"
      :label-of="(lead) => $t(`roomDesk.leads.${lead}`)"
      wide
      @update:model-value="emit('order', { lead: $event, ownLeads: {} })"
    />
    <AppButton tone="sunny" :icon="MessageCircleQuestionMark" @click="emit('ask')">{{
      $t('lesson.ways.everyone.name')
    }}</AppButton>
    <AppSwitch
      :model-value="orders.isHeld"
      :label="$t('roomDesk.eyesOnMe')"
      @update:model-value="emit('order', { isHeld: $event })"
    />
    <AppSwitch
      :model-value="orders.isFinishing"
      :label="$t('roomLead.finish')"
      @update:model-value="emit('order', { isFinishing: $event })"
    />
    <AppSwitch
      :model-value="orders.isMuted"
      :label="$t('roomDesk.muteAll')"
      @update:model-value="emit('order', { isMuted: $event })"
    />
  </section>
</template>

<style scoped>
.controls {
  display: grid;
  grid-template-columns: auto auto;
  gap: var(--space-2) var(--space-3);
  align-content: space-between;
  padding: var(--space-3);

  > .switch {
    gap: var(--space-2);
    line-height: 1.15;
  }
}

.leads {
  grid-column: 1 / -1;
  gap: var(--space-1);
}
</style>
