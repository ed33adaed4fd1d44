<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import { LEADS, type ChildInRoom, type Lead, type OpenRoom } from '../../../api/room'
import type { Student } from '../../../core/roster/student'
import type { call } from '../../bridge'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import MoveAnswers from './MoveAnswers.vue'

const { student, room, change } = defineProps<{
  student: Student
  name: string
  /** Undefined for a child who is at no screen. */
  child: ChildInRoom | undefined
  room: OpenRoom
  schoolClass: SchoolClass
  change: typeof call
}>()
const emit = defineEmits<{ close: [] }>()

const setLead = (lead: Lead) => change('room.order', { ownLeads: { ...room.orders.ownLeads, [student.id]: lead } })
</script>

<template>
  <AppDialog :title="name" width="36rem" @close="emit('close')">
    <ChoiceGroup
      :model-value="room.orders.ownLeads[student.id] ?? room.orders.lead"
      :label="$t('roomDesk.childDoes')"
      :choices="LEADS"
      :label-of="(lead) => $t(`roomDesk.leads.${lead}`)"
      wide
      @update:model-value="setLead"
    />
    <template v-if="child">
      <p>{{ $t('roomDesk.wrongChild') }}</p>
      <div class="row">
        <AppButton @click="change('room.freeName', { studentId: student.id }).then(() => emit('close'))">{{
          $t('roomDesk.freeName')
        }}</AppButton>
        <AppButton
          @click="change('room.removeScreen', { screenNumber: child.screenNumber }).then(() => emit('close'))"
          >{{ $t('roomDesk.removeScreen') }}</AppButton
        >
      </div>
    </template>
    <p v-else class="quiet">{{ $t('roomDesk.notInYet') }}</p>
    <MoveAnswers v-if="room.lessonId" :lesson-id="room.lessonId" :student :school-class @moved="emit('close')" />
  </AppDialog>
</template>
