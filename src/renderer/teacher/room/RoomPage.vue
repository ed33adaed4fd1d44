<script setup lang="ts">
import { DoorClosed, MonitorSmartphone } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { LEADS, type Orders } from '../../../api/room'
import { factText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import FormDialog from '../../ui/FormDialog.vue'
import { useSchool } from '../../ui/stores/school'
import NoStudentsYet from '../NoStudentsYet.vue'
import JoinCard from './JoinCard.vue'
import NetworkHelp from './NetworkHelp.vue'
import { useRoomStatus } from './room-status'
import RoomChildren from './RoomChildren.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()
const school = useSchool()
const { status, change } = useRoomStatus()
const room = computed(() => status.value?.room ?? null)
const chosenHost = ref<string | null>(null)
const host = computed(() => room.value?.host ?? chosenHost.value ?? status.value?.adapters[0]?.address ?? '')
const isClosing = ref(false)

const open = (at = host.value) => change('room.open', { classId: schoolClass.id, host: at })
const order = (changes: Partial<Orders>) => change('room.order', changes)
const chooseHost = (address: string) => (room.value ? open(address) : (chosenHost.value = address))
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else-if="status" class="stack">
    <section v-if="!room" class="box stack closed">
      <h2>{{ $t('roomDesk.title') }}</h2>
      <p>{{ $t('roomDesk.about') }}</p>
      <AppButton tone="primary" :icon="MonitorSmartphone" @click="open()">{{ $t('roomDesk.open') }}</AppButton>
      <p class="quiet">{{ $t('roomDesk.privacy') }}</p>
    </section>

    <div v-else-if="room.classId !== schoolClass.id" class="banner">
      <p>{{ $t('roomDesk.withOtherClass', { name: school.classWithId(room.classId)?.name ?? '' }) }}</p>
      <AppButton tone="primary" @click="open()">{{ $t('roomDesk.changeClass', { name: schoolClass.name }) }}</AppButton>
      <AppButton @click="isClosing = true">{{ $t('roomDesk.close') }}</AppButton>
    </div>

    <template v-else>
      <div class="top">
        <JoinCard :room />
        <section class="box stack">
          <ChoiceGroup
            :model-value="room.orders.lead"
            :label="$t('roomDesk.everyoneDoes')"
            :choices="LEADS"
            :label-of="(lead) => $t(`roomDesk.leads.${lead}`)"
            wide
            @update:model-value="order({ lead: $event, ownLeads: {} })"
          />
          <div class="switches">
            <AppSwitch
              :model-value="room.orders.isHeld"
              :label="$t('roomDesk.eyesOnMe')"
              @update:model-value="order({ isHeld: $event })"
            />
            <AppSwitch
              :model-value="room.orders.isMuted"
              :label="$t('roomDesk.muteAll')"
              @update:model-value="order({ isMuted: $event })"
            />
            <AppSwitch
              :model-value="!room.orders.isDoorOpen"
              :label="$t('roomDesk.shutDoor')"
              @update:model-value="order({ isDoorOpen: !$event })"
            />
            <AppButton :icon="DoorClosed" @click="isClosing = true">{{ $t('roomDesk.close') }}</AppButton>
          </div>
          <p class="row missed">
            <strong>{{ $t('roomDesk.missedNow') }}</strong>
            <span v-if="room.missedNow.length === 0" class="quiet">{{ $t('roomDesk.noMisses') }}</span>
            <span v-for="{ fact, childCount } in room.missedNow" :key="fact" class="fact">
              <strong>{{ factText(fact) }}</strong> {{ $t('roomDesk.byChildren', childCount) }}
            </span>
          </p>
        </section>
      </div>
      <RoomChildren :room :school-class :change />
    </template>

    <NetworkHelp :adapters="status.adapters" :host :room @choose="chooseHost" />

    <FormDialog
      v-if="isClosing"
      :title="$t('roomDesk.closeTitle')"
      :action-label="$t('roomDesk.close')"
      :action="() => change('room.close')"
      @close="isClosing = false"
    >
      <p>{{ $t('roomDesk.closeText') }}</p>
    </FormDialog>
  </div>
</template>

<style scoped>
.closed {
  justify-items: start;

  p {
    max-width: 46rem;
  }
}

.top {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 30rem), 1fr));
  gap: var(--space-3);
}

.switches {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
  align-items: center;
}

.fact {
  padding-inline: var(--space-2);
  border-radius: var(--radius-s);
  background: var(--berry-pale);
}
</style>
