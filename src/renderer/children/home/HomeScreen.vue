<script setup lang="ts">
import { ClipboardList } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { useRouter } from 'vue-router'
import { freeActivities } from '../activities'
import { call } from '../../bridge'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import BrandMark from '../../ui/BrandMark.vue'
import { useLoaded } from '../../ui/loaded'
import RiverScene from '../../ui/RiverScene.vue'
import ActivityTiles from './ActivityTiles.vue'
import LessonButton from './LessonButton.vue'

// These two bring the avatars and the dialogs, which the first frame does without.
const UnfinishedGames = defineAsyncComponent(() => import('./UnfinishedGames.vue'))
const WelcomePanel = defineAsyncComponent(() => import('./WelcomePanel.vue'))

const router = useRouter()
const school = useSchool()
const games = useLoaded(
  async () => school.currentClass && call('games.unfinished', { classId: school.currentClass.id }),
)

function openDesk() {
  const classId = (school.currentClass ?? school.classes[0])?.id
  return router.push(classId ? { name: 'progress', params: { classId } } : { name: 'new-class' })
}

function chooseClass({ target }: Event) {
  if (target instanceof HTMLSelectElement) return school.setForPlay({ classId: target.value })
}
</script>

<template>
  <!-- Children see this screen, so it shows nobody's results. -->
  <RiverScene far-bank="13.5rem" near-bank="9.5rem">
    <div class="home">
      <header>
        <h1><BrandMark /></h1>
        <select
          v-if="school.activeClasses.length > 1"
          :value="school.currentClass?.id"
          :aria-label="$t('home.class')"
          @change="chooseClass"
        >
          <option v-for="{ id, name } in school.activeClasses" :key="id" :value="id">{{ name }}</option>
        </select>
        <p v-else class="one-line">{{ school.currentClass?.name ?? $t('app.tagline') }}</p>
      </header>

      <ActivityTiles
        v-if="school.currentClass"
        :activities="freeActivities"
        @choose="router.push({ name: `${$event}-setup`, params: { classId: school.currentClass.id } })"
      />
      <WelcomePanel v-else />

      <UnfinishedGames v-if="games?.length" :key="games[0]?.id" :games />
    </div>
    <LessonButton v-if="school.currentClass" class="lesson" :class-id="school.currentClass.id" />
    <AppButton v-if="school.classes.length > 0" class="desk" large :icon="ClipboardList" @click="openDesk">{{
      $t('desk.name')
    }}</AppButton>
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
  gap: var(--space-1);
  justify-items: center;
  padding-top: var(--space-5);
  font-size: var(--text-l);
  font-weight: bold;

  & > :last-child {
    max-width: 40rem;
  }
}

h1 {
  color: var(--teal-dark);
  font-size: 3.6rem;
}

select {
  min-height: var(--target);
  padding-inline: var(--space-4);
  border-radius: var(--radius-m);
  font-weight: bold;
}

.lesson,
.desk {
  position: absolute;
  top: var(--space-3);
  font-size: var(--text-m);
}

.lesson {
  left: var(--space-3);
}

.desk {
  right: var(--space-3);
}
</style>
