<script setup lang="ts">
import { Users } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { isGameName } from '../../../core/games'
import { shortLabel } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import BrandMark from '../../ui/BrandMark.vue'
import RiverScene from '../../ui/RiverScene.vue'
import { useSchool } from '../../ui/stores/school'
import { activities } from '../activities'
import ActivityTiles from '../home/ActivityTiles.vue'
import { asPlayers, useAudience } from '../play/audience'
import { useSeats } from './seats'

const router = useRouter()
const seats = useSeats()
const school = useSchool()
const offered = computed(() => activities.filter(({ id }) => seats.childrenFor(id).length > 0))

useAudience(() => asPlayers(seats.children.map(({ id }) => id)))

function open(activity: string) {
  const classId = school.currentClass?.id
  const [first, second] = seats.children
  if (second || isGameName(activity)) return router.push({ name: `${activity}-setup`, params: { classId } })
  return router.push({ name: activity, params: { classId, studentId: first?.id } })
}
</script>

<template>
  <RiverScene far-bank="11rem" near-bank="7.5rem">
    <div class="home">
      <header>
        <h1><BrandMark /></h1>
        <ul :aria-label="$t('room.atThisScreen')">
          <li v-for="child in seats.children" :key="child.id">
            <AvatarIcon :avatar="child.avatar" /><span class="one-line">{{ shortLabel(child, seats.classmates) }}</span>
          </li>
        </ul>
      </header>
      <ActivityTiles :activities="offered" @choose="open" />
      <AppButton large :icon="Users" @click="router.push({ name: 'seats' })">{{
        $t('room.notUs', seats.children.length)
      }}</AppButton>
    </div>
  </RiverScene>
</template>

<style scoped>
.home {
  display: grid;
  flex: 1;
  grid: var(--far-bank) minmax(0, 1fr) var(--near-bank) / minmax(0, 1fr);
  place-items: center;
}

header {
  display: grid;
  gap: var(--space-2);
  justify-items: center;
}

h1 {
  color: var(--teal-dark);
  font-size: 2.8rem;
}

ul,
li {
  display: flex;
  gap: var(--space-2);
  align-items: center;
}

li {
  max-width: 11rem;
  padding: var(--space-1) var(--space-4) var(--space-1) var(--space-2);
  border-radius: var(--radius-pill);
  background: var(--paper);
  font-size: var(--text-l);
  font-weight: bold;
}
</style>
