<script setup lang="ts">
import { useRouter } from 'vue-router'
import AppButton from '../../ui/AppButton.vue'
import { useSchool } from '../../ui/stores/school'
import ChildGrid from '../play/ChildGrid.vue'
import SetupPanel from '../play/SetupPanel.vue'
import { useSeats } from './seats'

const { activity } = defineProps<{ activity: string }>()
const router = useRouter()
const seats = useSeats()
const school = useSchool()
</script>

<template>
  <SetupPanel :title="$t('room.whoseTurn')" class="turns" @back="router.push({ name: 'home' })">
    <template #header>
      <AppButton class="push" large @click="router.push({ name: 'seats' })">{{ $t('room.someoneElse') }}</AppButton>
    </template>
    <ChildGrid
      :students="seats.childrenFor(activity)"
      @pick="router.push({ name: activity, params: { classId: school.currentClass?.id, studentId: $event } })"
    />
  </SetupPanel>
</template>

<style scoped>
.turns :deep(.setup) {
  width: min(48rem, 100% - 1.5rem);
  height: 24rem;
}

.turns :deep(.children) {
  grid-auto-rows: 6rem;
  grid-template-columns: repeat(auto-fit, 45%);
  font-size: var(--text-xl);
}
</style>
