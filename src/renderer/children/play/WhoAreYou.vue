<script setup lang="ts">
import { useRouter } from 'vue-router'
import { byFullName } from '../../../core/roster/names'
import { useSchool } from '../../ui/stores/school'
import ChildGrid from './ChildGrid.vue'
import SetupPanel from './SetupPanel.vue'

/** The start of anything that one child does alone. */
const { classId } = defineProps<{ activity: string; classId: string }>()

const router = useRouter()
const students = useSchool().classWithId(classId)?.students ?? []
</script>

<template>
  <SetupPanel :title="$t('sitting.whoAreYou')" @back="router.push({ name: 'home' })">
    <template #header
      ><h2 class="push quiet-title">{{ $t(`${activity}.name`) }}</h2></template
    >
    <ChildGrid
      :students="students.toSorted(byFullName)"
      @pick="router.push({ name: activity, params: { classId, studentId: $event } })"
    />
  </SetupPanel>
</template>

<style scoped>
.quiet-title {
  color: var(--teal);
}
</style>
