<script setup lang="ts">
import { MonitorSmartphone, Play, Presentation } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { RouterLink, RouterView, useRouter } from 'vue-router'
import { activities } from '../children/activities'
import { useSchool } from '../ui/stores/school'
import AppButton from '../ui/AppButton.vue'
import ClassTabs from './ClassTabs.vue'
import AnswersDialog from './results/AnswersDialog.vue'
import { provideDesk } from './results/desk-context'

const { classId } = defineProps<{ classId: string }>()

const games = activities.filter(({ kind }) => kind === 'game')

const router = useRouter()
const school = useSchool()
const schoolClass = computed(() => school.classWithId(classId))

const { opened } = provideDesk(() => schoolClass.value)

watchEffect(() => {
  if (!schoolClass.value) void router.replace({ name: 'home' })
})

// The home screen follows the class that the teacher last looked at.
if (school.settings.classId !== classId) void school.setForPlay({ classId })
</script>

<template>
  <div v-if="schoolClass" class="stack">
    <header class="row">
      <h1 class="one-line" :title="schoolClass.name">{{ schoolClass.name }}</h1>
      <AppButton
        v-if="!schoolClass.isArchived"
        tone="primary"
        :icon="Presentation"
        @click="router.push({ name: 'lesson-start', params: { classId } })"
        >{{ $t('desk.startLesson') }}</AppButton
      >
      <RouterLink class="room" :to="{ name: 'room', params: { classId } }"
        ><MonitorSmartphone aria-hidden="true" />{{ $t('desk.room') }}</RouterLink
      >
    </header>
    <ClassTabs :class-id :has-children="schoolClass.students.length > 0">
      <AppButton
        v-for="{ id } in schoolClass.isArchived ? [] : games"
        :key="id"
        class="game"
        tone="quiet"
        :icon="Play"
        @click="router.push({ name: `${id}-setup`, params: { classId } })"
      >
        {{ $t('desk.play', { game: $t(`${id}.name`) }) }}
      </AppButton>
    </ClassTabs>
    <p v-if="schoolClass.isArchived" class="banner">{{ $t('classes.archivedBanner') }}</p>
    <RouterView :school-class />
    <AnswersDialog v-if="opened" v-bind="opened" @close="opened = null" />
  </div>
</template>

<style scoped>
h1 {
  flex: 1;
}

.room {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  min-height: 2.4rem;
  padding-inline: var(--space-4);
  border: 1px solid var(--sun-dark);
  border-radius: var(--radius-s);
  background: var(--sun);
  color: var(--ink);
  font-weight: bold;
  text-decoration: none;

  &:hover {
    filter: brightness(0.96);
  }

  &[aria-current] {
    background: var(--sun-pale);
  }
}

.button.game {
  gap: var(--space-1);
  min-height: 2.1rem;
  font-size: var(--text-s);
}
</style>
