<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { CLASS_TABS } from './class-tabs'
import FilterBar from './results/FilterBar.vue'

/** The class's tabs, with the slot beside them, and under them the pages of the open tab. */
defineProps<{ classId: string; hasChildren: boolean }>()

const route = useRoute()
const listed = computed(() => Object.entries(CLASS_TABS).find(([, all]) => all.some(({ name }) => name === route.name)))
const openTab = computed(() => listed.value?.[0] ?? route.meta.tab)
const pages = computed(() => listed.value?.[1] ?? [])
</script>

<template>
  <div class="row line">
    <nav class="tabs" :aria-label="$t('desk.tabsName')">
      <RouterLink
        v-for="([first], tab) in CLASS_TABS"
        :key="tab"
        :to="{ name: first?.name, params: { classId } }"
        :class="{ here: openTab === tab }"
        :aria-current="openTab === tab"
      >
        {{ $t(`desk.tabs.${tab}`) }}
      </RouterLink>
    </nav>
    <slot />
  </div>
  <div v-if="pages.length > 1" class="row">
    <nav class="pages" :aria-label="$t('desk.pagesName')">
      <RouterLink
        v-for="{ name } in pages"
        :key="name"
        :to="{ name, params: { classId } }"
        :class="{ here: route.name === name }"
      >
        {{ $t(`desk.pages.${name}`) }}
      </RouterLink>
    </nav>
    <FilterBar v-if="route.meta.reads && hasChildren" :class-id />
  </div>
</template>

<style scoped>
.line {
  gap: 0 var(--space-1);
  border-bottom: 1px solid var(--line);
}

nav {
  display: flex;
  flex-wrap: wrap;
  margin-inline-end: auto;
}

a {
  text-decoration: none;
}

.tabs a {
  padding: var(--space-2) clamp(0.6rem, 2.5vw - 1rem, 1.1rem);
  border-bottom: 0.2rem solid transparent;
  color: var(--ink-soft);
  font-weight: bold;
  outline-offset: -0.2rem;

  &:hover {
    color: var(--teal);
  }

  &.here {
    border-color: var(--teal);
    color: var(--teal);
  }
}

.pages {
  padding: 0.15rem;
  border-radius: var(--radius-s);
  background: #e7e4d6;
  font-size: var(--text-s);

  a {
    padding: 0.3rem 0.6rem;
    border-radius: calc(var(--radius-s) - 0.1rem);
    color: var(--ink);

    &:hover {
      background: var(--desk);
    }

    &.here {
      background: var(--paper);
      box-shadow: var(--shadow-s);
      color: var(--teal);
      font-weight: bold;
    }
  }
}
</style>
