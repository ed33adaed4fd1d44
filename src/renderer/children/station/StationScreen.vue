<script setup lang="ts">
import { asPlayers, useAudience } from '../play/audience'
import NotSavedDialog from '../play/NotSavedDialog.vue'
import { useCalls } from './calls'
import StationCall from './StationCall.vue'
import StationTurn from './StationTurn.vue'

const { classId } = defineProps<{ classId: string }>()

const calls = useCalls(classId)
const { next, number, isAnswered, saving } = calls

useAudience(() => asPlayers(next.value?.studentIds ?? []))
</script>

<template>
  <StationTurn v-if="next && isAnswered" :class-id :next :calls />
  <StationCall v-else :key="number" :calls />
  <NotSavedDialog v-if="saving.failure.value" :failure="saving.failure.value" @again="saving.again" />
</template>
