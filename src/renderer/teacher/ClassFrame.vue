<script setup lang="ts">
import { Play, Presentation } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { RouterLink, RouterView, useRouter } from 'vue-router'
import { activities } from '../activities'
import { useSchool } from '../stores/school'
import AppButton from '../ui/AppButton.vue'
import ClassActions from './ClassActions.vue'

const { classId } = defineProps<{ classId: string }>()

const TABS = ['progress', 'roster', 'deck', 'learning', 'comfort', 'station-setup', 'paper', 'reports'] as const

const games = activities.filter(({ kind }) => kind === 'game')

const router = useRouter()
const school = useSchool()
const schoolClass = computed(() => school.classWithId(classId))

watchEffect(() => {
  if (!schoolClass.value) void router.replace({ name: 'home' })
})

// The home screen follows the class that the teacher last looked at.
if (school.settings.classId !== classId) void school.setForPlay({ classId })
</script>

<template>
  <div v-if="schoolClass" class="stack">
    <header class="row">
      <h1 class="one-line">{{ schoolClass.name }}</h1>
      <template v-if="!schoolClass.isArchived">
        <AppButton
          v-if="router.hasRoute('lesson-start')"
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
    <div class="row tabs">
      <nav :aria-label="$t('desk.pages')">
        <RouterLink
          v-for="tab in TABS.filter(router.hasRoute)"
          :key="tab"
          :to="{ name: tab, params: { classId } }"
          :class="{ here: ($route.meta.tab ?? $route.name) === tab }"
        >
          {{ $t(`desk.tabs.${tab}`) }}
        </RouterLink>
      </nav>
      <ClassActions :school-class />
    </div>
    <p v-if="schoolClass.isSample" class="banner">{{ $t('sample.banner') }}</p>
    <p v-if="schoolClass.isArchived" class="banner">{{ $t('classes.archivedBanner') }}</p>
    <RouterView :school-class />
  </div>
</template>

<style scoped>
h1 {
  flex: 1;
}

.tabs {
  justify-content: space-between;
  border-bottom: 1px solid var(--line);
}

nav {
  display: flex;
}

a {
  padding: var(--space-2) var(--space-3);
  border-bottom: 0.2rem solid transparent;
  color: var(--ink-soft);
  font-weight: bold;
  text-decoration: none;

  &:hover {
    color: var(--teal);
  }

  &.here {
    border-color: var(--teal);
    color: var(--teal);
  }
}

.banner {
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius-s);
  background: var(--sun-pale);
  font-size: var(--text-s);
}
</style>
