<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { Problem } from '../../../api/problem'
import { ROOM_LIMITS } from '../../../api/room-limits'
import type { ChildToSeat } from '../../../api/routes/seats'
import { call } from '../../bridge'
import { describeFailure, t } from '../../locales'
import { isolated } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import RiverScene from '../../ui/RiverScene.vue'
import { useTimeout } from '../../ui/timer'
import ChildGrid from '../play/ChildGrid.vue'
import { useSeats } from './seats'

const LOOK_AGAIN_MS = 2000

const router = useRouter()
const seats = useSeats()
const present = shallowRef<ChildToSeat[] | null>(null)
const pickedIds = ref(seats.children.map(({ id }) => id))
const remark = ref('')

const students = computed(() => (present.value ?? []).map((child) => ({ ...child, family: child.initial })))
const takenIds = computed(() => students.value.filter((child) => child.isAtAnotherScreen).map(({ id }) => id))
const chosenIds = computed(() =>
  pickedIds.value.filter((id) => students.value.some((child) => child.id === id && !child.isAtAnotherScreen)),
)

async function look() {
  present.value = await call('seats.list').catch(() => [...(present.value ?? [])])
}
void look()
useTimeout(() => present.value && { afterMs: LOOK_AGAIN_MS, run: look })

function pick(studentId: string) {
  const child = students.value.find(({ id }) => id === studentId)
  remark.value = ''
  if (child?.isAtAnotherScreen)
    remark.value = describeFailure(new Problem('seatTaken', { name: isolated(child.given) }))
  else if (chosenIds.value.includes(studentId)) pickedIds.value = chosenIds.value.filter((id) => id !== studentId)
  else if (chosenIds.value.length < ROOM_LIMITS.childrenAtAScreen) pickedIds.value = [...chosenIds.value, studentId]
  else remark.value = t('room.screenIsFull', ROOM_LIMITS.childrenAtAScreen)
}

async function sitDown() {
  if (chosenIds.value.length === 0 && seats.children.length === 0) return void (remark.value = t('room.pressFirst'))
  try {
    // First, so that the teacher's lead has the last word on the page.
    const studentIds = chosenIds.value
    if (seats.children.length === 0) await router.replace({ name: 'home' })
    await seats.take(studentIds)
    if (router.currentRoute.value.name === 'seats') await router.replace({ name: 'home' })
  } catch (error) {
    remark.value = describeFailure(error)
  }
}
</script>

<template>
  <RiverScene>
    <section class="panel seats">
      <header>
        <h1>{{ $t('room.whoIsHere') }}</h1>
        <p role="status" data-aloud :class="{ warning: remark }">{{ remark || $t('room.pressYourPicture') }}</p>
      </header>
      <ChildGrid v-if="present" :students :chosen-ids :taken-ids @pick="pick" />
      <AppButton class="done" large tone="sunny" :icon="Check" @click="sitDown">{{
        chosenIds.length === 0 && seats.children.length > 0
          ? $t('room.nobodyHere')
          : $t('room.thatsUs', Math.max(1, chosenIds.length))
      }}</AppButton>
    </section>
  </RiverScene>
</template>

<style scoped>
.seats {
  display: grid;
  grid: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-3);
  width: min(66rem, 100% - 1.5rem);
  height: min(56rem, 100% - 1.5rem);
  margin: auto;
  padding: var(--space-4) var(--space-5);
}

header {
  text-align: center;
}

h1 {
  font-size: var(--text-2xl);
}

p {
  font-size: var(--text-l);
}

.done {
  grid-row: 3;
  justify-self: center;
}
</style>
