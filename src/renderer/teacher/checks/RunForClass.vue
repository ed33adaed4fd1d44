<script setup lang="ts">
import { Monitor, MonitorSmartphone } from '@lucide/vue'
import { shallowRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { SchoolClass } from '../../../api/records'
import AppButton from '../../ui/AppButton.vue'
import FormDialog from '../../ui/FormDialog.vue'
import { useSchool } from '../../ui/stores/school'

/** The two ways to have everyone sit a test on a screen. */
const { activity, schoolClass } = defineProps<{
  schoolClass: SchoolClass
  activity: 'check' | 'probe'
  label: string
}>()

type Way = () => Promise<unknown>

const [route, router, school] = [useRoute(), useRouter(), useSchool()]
const waiting = shallowRef<Way | null>(null)

const inRoom = () => router.push({ name: 'room', query: { lead: activity } })

async function atStation() {
  await school.setForTeacher({ stationOptions: { ...school.settings.stationOptions, activity } })
  await router.push({ name: 'station', params: { classId: schoolClass.id }, query: { back: route.fullPath } })
}

/** A check of each child's own set would count toward none of the class's figures. */
async function start(way: Way) {
  if (activity === 'check' && schoolClass.learning.check !== 'national') waiting.value = way
  else await way()
}

async function startAsNational() {
  const learning = { ...schoolClass.learning, check: 'national' as const }
  await school.change('classes.setLearning', { classId: schoolClass.id, learning })
  await waiting.value?.()
}
</script>

<template>
  <div v-if="!schoolClass.isArchived" class="row" role="group" :aria-label="label">
    <strong aria-hidden="true">{{ label }}</strong>
    <AppButton :icon="MonitorSmartphone" @click="start(inRoom)">{{ $t('runForClass.room') }}</AppButton>
    <AppButton :icon="Monitor" @click="start(atStation)">{{ $t('runForClass.station') }}</AppButton>
    <FormDialog
      v-if="waiting"
      :title="$t('classChecks.ownSet.title')"
      :action-label="$t('classChecks.ownSet.action')"
      :action="startAsNational"
      @close="waiting = null"
    >
      <p>{{ $t('classChecks.ownSet.text') }}</p>
    </FormDialog>
  </div>
</template>
