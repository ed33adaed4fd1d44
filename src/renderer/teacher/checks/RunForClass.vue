<script setup lang="ts">
import { Monitor, MonitorSmartphone } from '@lucide/vue'
import { useRoute, useRouter } from 'vue-router'
import AppButton from '../../ui/AppButton.vue'
import { useSchool } from '../../ui/stores/school'

/** The two ways to have everyone sit a test on a screen. */
const { activity } = defineProps<{ activity: 'check' | 'probe'; label: string }>()

const [route, router, school] = [useRoute(), useRouter(), useSchool()]

async function startStation() {
  await school.setForTeacher({ stationOptions: { ...school.settings.stationOptions, activity } })
  await router.push({ name: 'station', params: { classId: route.params.classId }, query: { back: route.fullPath } })
}
</script>

<template>
  <div class="row" role="group" :aria-label="label">
    <strong aria-hidden="true">{{ label }}</strong>
    <AppButton :icon="MonitorSmartphone" @click="router.push({ name: 'room', query: { lead: activity } })">{{
      $t('runForClass.room')
    }}</AppButton>
    <AppButton :icon="Monitor" @click="startStation">{{ $t('runForClass.station') }}</AppButton>
  </div>
</template>
