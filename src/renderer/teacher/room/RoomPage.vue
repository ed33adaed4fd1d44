<script setup lang="ts">
import { DoorClosed, LayoutGrid, MonitorSmartphone, UserPlus, Users } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { SchoolClass } from '../../../api/records'
import { LEADS, type Orders } from '../../../api/room'
import { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import { useSchool } from '../../ui/stores/school'
import AddStudents from '../AddStudents.vue'
import { useLive } from '../lessons/live-lesson'
import RegisterDialog from '../lessons/RegisterDialog.vue'
import NoStudentsYet from '../NoStudentsYet.vue'
import CloseDialog from './CloseDialog.vue'
import JoinCard from './JoinCard.vue'
import LeadControls from './LeadControls.vue'
import NetworkHelp from './NetworkHelp.vue'
import { useRoomStatus } from './room-status'
import RoomChildren from './RoomChildren.vue'
import RoomTables from './RoomTables.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()
const classId = schoolClass.id
const router = useRouter()
const school = useSchool()
const { status, change } = useRoomStatus()
const room = computed(() => status.value?.room ?? null)
const chosenHost = ref<string | null>(null)
const host = computed(() => room.value?.host ?? chosenHost.value ?? status.value?.adapters[0]?.address ?? '')
/** Until a screen has joined, the network matters more than the children's tiles. */
const isEmpty = computed(
  () => room.value?.classId === classId && room.value.guestCount + room.value.children.length === 0,
)
const dialog = ref<'close' | 'register' | 'add' | null>(null)

const state = useLive(async () => {
  const open = await call('lessons.open', { classId })
  return open && call('lessons.state', { lessonId: open.id })
})
const lessonId = computed(() => state.value?.lesson.id)
const hasSecondDisplay = computed(() => state.value?.hasSecondDisplay ?? false)
void call('projector.leaveStage')
watch(
  () => room.value?.lessonId,
  (id) => id && call('projector.show', { lessonId: id, isOnStage: false }),
)

async function open(at = host.value) {
  const plan = lessonId.value ? null : await call('progress.plan', { classId })
  await change('room.open', { classId, host: at, facts: plan?.facts.map(({ fact }) => fact) })
}

const order = (changes: Partial<Orders>) => change('room.order', changes)
const chooseHost = (address: string) => (room.value ? open(address) : (chosenHost.value = address))
const toLesson = () => router.push({ name: 'lesson-start', params: { classId } })

/** The pages of checks and probes lead here, to start everyone on one. */
const route = useRoute()
const askedLead = computed(() => LEADS.find((lead) => lead === route.query.lead))
watch(
  () => room.value?.classId === classId && askedLead.value,
  async (lead) => {
    if (!lead) return
    await router.replace({ query: {} })
    await order({ lead, ownLeads: {}, isHeld: false, isFinishing: false })
  },
)

async function askEveryone() {
  if (!lessonId.value) await open()
  const lesson = await call('lessons.open', { classId })
  if (!lesson) return
  await call('lessons.command', { lessonId: lesson.id, command: { type: 'open', activity: 'everyone' } })
  await router.push({ name: 'lesson', params: { lessonId: lesson.id } })
}
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else-if="status" class="stack page">
    <section v-if="!room" class="box stack closed">
      <h2>{{ $t('roomDesk.title') }}</h2>
      <p>{{ $t('roomDesk.about') }}</p>
      <p v-if="askedLead" class="banner">
        {{ $t('runForClass.whenOpen', { activity: $t(`roomDesk.leads.${askedLead}`) }) }}
      </p>
      <div class="row">
        <AppButton tone="primary" :icon="MonitorSmartphone" @click="open()">{{ $t('roomDesk.open') }}</AppButton>
        <AppButton v-if="state" :icon="LayoutGrid" @click="toLesson">{{ $t('home.carryOnLesson') }}</AppButton>
      </div>
      <p class="quiet">{{ $t('roomDesk.privacy') }}</p>
    </section>

    <div v-else-if="room.classId !== classId" class="banner">
      <p>{{ $t('roomDesk.withOtherClass', { name: school.classWithId(room.classId)?.name ?? '' }) }}</p>
      <AppButton tone="primary" @click="open()">{{ $t('roomDesk.changeClass', { name: schoolClass.name }) }}</AppButton>
      <AppButton @click="dialog = 'close'">{{ $t('roomDesk.close') }}</AppButton>
    </div>

    <template v-else>
      <div v-if="!room.lessonId" class="banner">
        <p>{{ $t('roomLead.ended') }}</p>
        <AppButton tone="primary" @click="open()">{{ $t('roomLead.startAnother') }}</AppButton>
      </div>
      <div v-else-if="state?.lesson.status === 'paused'" class="banner">
        <p>{{ $t('roomLead.paused') }}</p>
        <AppButton tone="primary" @click="open()">{{ $t('lesson.carryOn') }}</AppButton>
      </div>
      <div v-else-if="state?.activity === 'everyone'" class="banner">
        <p>{{ $t('roomLead.asking') }}</p>
        <AppButton tone="primary" @click="toLesson">{{ $t('roomLead.toQuestion') }}</AppButton>
        <AppButton @click="order({ lead: room.orders.lead })">{{ $t('roomLead.backToWork') }}</AppButton>
      </div>

      <div class="top">
        <JoinCard :room :has-second-display @order="order" />
        <LeadControls :orders="room.orders" @order="order" @ask="askEveryone" />
      </div>
      <RoomTables :room :school-class :change />
      <NetworkHelp v-if="isEmpty" :adapters="status.adapters" :host :room @choose="chooseHost" />
      <RoomChildren :room :school-class :has-second-display :change />
      <div class="row tools">
        <AppButton :icon="UserPlus" @click="dialog = 'add'">{{ $t('roomLead.add') }}</AppButton>
        <template v-if="state">
          <AppButton :icon="Users" @click="dialog = 'register'">{{ $t('lesson.captions.absent') }}</AppButton>
          <AppButton :icon="LayoutGrid" @click="toLesson">{{ $t('roomLead.lesson') }}</AppButton>
        </template>
        <AppSwitch
          class="push"
          :model-value="!room.orders.isDoorOpen"
          :label="$t('roomDesk.shutDoor')"
          @update:model-value="order({ isDoorOpen: !$event })"
        />
        <AppButton :icon="DoorClosed" @click="dialog = 'close'">{{ $t('roomDesk.close') }}</AppButton>
      </div>
    </template>

    <NetworkHelp v-if="!isEmpty" :adapters="status.adapters" :host :room @choose="chooseHost" />

    <CloseDialog v-if="dialog === 'close'" :lesson-id="room?.lessonId ?? null" :change @close="dialog = null" />
    <AddStudents v-else-if="dialog === 'add'" :school-class @close="dialog = null" />
    <RegisterDialog v-else-if="dialog === 'register' && state" :lesson="state.lesson" @close="dialog = null" />
  </div>
</template>

<style scoped>
.page {
  gap: var(--space-2);
}

.closed {
  justify-items: start;

  p {
    max-width: 46rem;
  }
}

.top {
  display: grid;
  grid-template-columns: minmax(min-content, 2fr) 3fr;
  gap: var(--space-2);
}

.tools > * {
  gap: var(--space-2);
  padding-inline: var(--space-2);
}
</style>
