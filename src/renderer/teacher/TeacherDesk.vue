<script setup lang="ts">
import { CircleHelp, FlaskConical, HardDrive, House, Lock, Plus } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { RouterLink, RouterView, useRouter } from 'vue-router'
import { createSampleClass } from '../ui/stores/sample-class'
import { useSchool } from '../ui/stores/school'
import BrandMark from '../ui/BrandMark.vue'
import { useKeptFocus } from '../ui/kept-focus'
import ClassActions from './ClassActions.vue'
import ClockWarning from './dates/ClockWarning.vue'
import SyncWarning from './sync/SyncWarning.vue'

const PLACES = { safekeeping: HardDrive, lock: Lock, help: CircleHelp }

const router = useRouter()
const school = useSchool()

const main = useTemplateRef('main')
watch(
  () => router.currentRoute.value.path,
  () => main.value?.scrollTo(0, 0),
)

const groups = computed(() => ({
  classes: school.activeClasses,
  archived: school.classes.filter(({ isArchived }) => isArchived),
}))

async function trySample() {
  await router.push(await createSampleClass())
}

useKeptFocus()
</script>

<template>
  <div class="desk">
    <nav :aria-label="$t('desk.name')">
      <BrandMark class="brand" />
      <RouterLink class="item" :to="{ name: 'home' }" active-class=""
        ><House aria-hidden="true" />{{ $t('game.home') }}</RouterLink
      >
      <div class="classes">
        <template v-for="(classes, group) in groups" :key="group">
          <h2 v-if="classes.length > 0">{{ $t(`desk.groups.${group}`) }}</h2>
          <template v-for="one in classes" :key="one.id">
            <RouterLink
              class="item"
              :to="{ name: 'progress', params: { classId: one.id } }"
              :class="{ here: $route.params.classId === one.id }"
            >
              <span class="two-lines">{{ one.name }}</span>
            </RouterLink>
            <ClassActions v-if="$route.params.classId === one.id" class="actions" :school-class="one" />
          </template>
        </template>
      </div>
      <RouterLink class="item" :to="{ name: 'new-class' }" active-class="here"
        ><Plus aria-hidden="true" />{{ $t('classes.new') }}</RouterLink
      >
      <button v-if="!school.classes.some(({ isSample }) => isSample)" type="button" class="item" @click="trySample">
        <FlaskConical aria-hidden="true" />{{ $t('sample.short') }}
      </button>
      <RouterLink v-for="(icon, name) in PLACES" :key="name" class="item" :to="{ name }" active-class="here"
        ><component :is="icon" aria-hidden="true" />{{ $t(`desk.${name}`) }}</RouterLink
      >
    </nav>
    <main ref="main"><ClockWarning /><SyncWarning /><RouterView :key="String($route.params.classId)" /></main>
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  grid: var(--page-height) / 12.5rem minmax(0, 1fr);
}

nav {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  padding: var(--space-4) var(--space-2);
  background: var(--teal-dark);
  color: white;

  :focus-visible {
    outline-color: var(--sun);
    outline-offset: -0.2rem;
  }
}

.brand {
  margin: 0 var(--space-3) var(--space-3);
  font-size: 1.4rem;
}

.classes {
  flex: 1;
  overflow-y: auto;
}

h2 {
  margin: var(--space-4) var(--space-3) var(--space-1);
  color: #a9cfd0;
  font-size: var(--text-s);
}

.item {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-s);
  color: inherit;
  text-align: start;
  text-decoration: none;

  &:hover {
    background: var(--teal);
  }

  &.here {
    background: var(--desk);
    color: var(--ink);
    font-weight: bold;
    outline-color: var(--ink);
    outline-offset: -0.35rem;
  }
}

.actions {
  display: grid;
  gap: 0;
  margin-block: var(--space-1);
}

nav .actions :deep(.button.quiet) {
  justify-content: start;
  min-height: 2rem;
  padding-inline: var(--space-3) 0;
  color: white;
  font-weight: normal;
  text-align: start;

  &:hover {
    background: var(--teal);
  }
}

main {
  position: relative;
  padding: var(--space-4) var(--space-5) var(--space-5);
  overflow-y: auto;
  /* The tabs stay where they are, whether or not their page scrolls. */
  scrollbar-gutter: stable;
  /* The focus stays clear of a preview's buttons above, and of a notice below. */
  scroll-padding-block: 4rem 6rem;

  & > * {
    max-width: 84rem;
    margin-inline: auto;
  }
}
</style>
