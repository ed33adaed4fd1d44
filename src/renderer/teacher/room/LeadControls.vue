<script setup lang="ts">
import { MessageCircleQuestionMark } from '@lucide/vue'
import { LEADS, type Orders } from '../../../api/room'
import AppButton from '../../ui/AppButton.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import ChoiceChip from '../../ui/ChoiceChip.vue'

/** What the whole class does. */
defineProps<{ orders: Orders }>()
const emit = defineEmits<{ order: [changes: Partial<Orders>]; ask: [] }>()
</script>

<template>
  <section class="box controls">
    <!-- Pressing the chosen one again brings the groups back to it. -->
    <div class="row leads" role="group" :aria-label="$t('roomDesk.everyoneDoes')">
      <ChoiceChip
        v-for="lead in LEADS"
        :key="lead"
        :chosen="lead === orders.lead"
        @click="emit('order', { lead, ownLeads: {} })"
        >{{ $t(`roomDesk.leads.${lead}`) }}</ChoiceChip
      >
    </div>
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

  > .chip {
    flex: auto;
    padding-inline: var(--space-2);
  }
}
</style>
