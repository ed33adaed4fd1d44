<script setup lang="ts">
import { Play, Presentation } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { RouterLink, RouterView, useRouter } from 'vue-router'
import { activities } from '../children/activities'
import { useSchool } from '../ui/stores/school'
import AppButton from '../ui/AppButton.vue'
import AnswersDialog from './results/AnswersDialog.vue'
import { provideDesk } from './results/desk-context'

const { classId } = defineProps<{ classId: string }>()

const TABS = [
  'progress',
  'tomorrow',
  'roster',
  'deck',
  'learning',
  'comfort',
  'room',
  'station-setup',
  'paper',
  'reports',
] as const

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
      <template v-if="!schoolClass.isArchived">
        <AppButton
          tone="primary"
          :icon="Presentation"
          @click="router.push({ name: 'lesson-start', params: { classId } })"
          >{{ $t('desk.startLesson') }}</AppButton
        >
        <AppButton
          v-for="{ id } in games"
          :key="id"
          tone="sunny"
          :icon="Play"
          @click="router.push({ name: `${id}-setup`, params: { classId } })"
        >
          {{ $t('desk.play', { game: $t(`${id}.name`) }) }}
        </AppButton>
      </template>
    </header>
    <nav :aria-label="$t('desk.pages')">
      <RouterLink
        v-for="tab in TABS"
        :key="tab"
        :to="{ name: tab, params: { classId } }"
        :class="{ here: ($route.meta.tab ?? $route.name) === tab }"
      >
        {{ $t(`desk.tabs.${tab}`) }}
      </RouterLink>
    </nav>
    <p v-if="schoolClass.isArchived" class="banner">{{ $t('classes.archivedBanner') }}</p>
    <RouterView :school-class />
    <AnswersDialog v-if="opened" v-bind="opened" @close="opened = null" />
  </div>
</template>

<style scoped>
h1 {
  flex: 1;
}

/* The class's name needs the room more than the buttons do. */
@media (width < 75rem) {
  header > .button {
    gap: var(--space-1);
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }

  nav {
    font-size: var(--text-s);
  }
}

nav {
  display: flex;
  flex-wrap: wrap;
  border-bottom: 1px solid var(--line);
}

a {
  padding: var(--space-2) clamp(0.45rem, 2.5vw - 1.15rem, 1rem);
  border-bottom: 0.2rem solid transparent;
  color: var(--ink-soft);
  font-weight: bold;
  text-decoration: none;
  outline-offset: -0.2rem;

  &:hover {
    color: var(--teal);
  }

  &.here {
    border-color: var(--teal);
    color: var(--teal);
  }
}
</style>
