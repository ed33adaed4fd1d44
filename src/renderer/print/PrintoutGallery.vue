<script setup lang="ts">
import { onBeforeUnmount, shallowReactive } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import type { SchoolClass } from '../../api/records'
import { useSchool } from '../ui/stores/school'
import { allPrintouts } from './catalogue'
import { jobOf, PRINTOUT_GROUPS, stepsOf, type PlannedPage, type Printout } from './printout'
import ScaledPage from './ScaledPage.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const { paper } = useSchool().settings
const shelves = PRINTOUT_GROUPS.map((group) => ({
  group,
  printouts: allPrintouts.filter(({ shelf }) => shelf?.group === group),
})).filter(({ printouts }) => printouts.length > 0)

const route = useRoute()

function linkTo({ kind, shelf }: Printout) {
  const { studentIds } = route.query
  return shelf?.route ? { name: shelf.route, query: { studentIds } } : { query: { studentIds, kind } }
}

/** Each card shows the real first page for this class. */
const covers = shallowReactive(new Map<Printout, PlannedPage | undefined>())
let isShown = true
onBeforeUnmount(() => (isShown = false))

async function firstPageOf(printout: Printout, studentIds: string[] | null) {
  const options = printout.defaults?.(schoolClass, {}) ?? {}
  const job = jobOf(printout, { classId: schoolClass.id, studentIds, paper, options })
  // The printout's own preview names any failure.
  const pages = await stepsOf(printout, job, schoolClass)
    .pages()
    .catch(() => [])
  return pages[0]
}

async function drawCovers() {
  const firstChild = schoolClass.students.slice(0, 1).map(({ id }) => id)
  for (const printout of shelves.flatMap(({ printouts }) => printouts)) {
    if (!isShown) return
    const quick = printout.scope === 'children' ? await firstPageOf(printout, firstChild) : undefined
    covers.set(printout, quick ?? (await firstPageOf(printout, null)))
  }
}

void drawCovers()
</script>

<template>
  <div class="gallery">
    <section v-for="{ group, printouts } in shelves" :key="group" class="stack">
      <h2>{{ $t(`reports.groups.${group}`) }}</h2>
      <ul>
        <li v-for="printout in printouts" :key="printout.kind" class="box">
          <div class="cover" :class="{ landscape: printout.isLandscape }" aria-hidden="true" inert>
            <ScaledPage :page="covers.get(printout)" :paper :is-landscape="printout.isLandscape ?? false" />
            <p v-if="covers.has(printout) && !covers.get(printout)" class="quiet none">{{ $t('reports.noneYet') }}</p>
          </div>
          <RouterLink :to="linkTo(printout)">{{ printout.title() }}</RouterLink>
          <p class="quiet">{{ printout.shelf?.about() }}</p>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.gallery {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-4) var(--space-5);
}

section.stack {
  grid-template-rows: auto 1fr;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
}

li {
  position: relative;
  width: 12.4rem;
  padding: 0 0 var(--space-3);
  transition: box-shadow var(--quick);

  &:hover {
    border-color: var(--teal);
    box-shadow: var(--shadow-m);
  }

  & > :not(.cover) {
    display: block;
    margin-inline: var(--space-3);
  }
}

.cover {
  display: grid;
  grid-template-columns: 58%;
  place-content: center;
  height: 11.5rem;
  margin-bottom: var(--space-2);
  border-radius: var(--radius-m) var(--radius-m) 0 0;
  background: var(--sky);

  &.landscape {
    grid-template-columns: 84%;
  }
}

.cover > * {
  grid-area: 1 / 1;
}

.none {
  z-index: 1;
  place-self: center;
}

a {
  font-weight: bold;
  text-decoration: none;

  /* The whole card is the link. */
  &::after {
    content: '';
    position: absolute;
    inset: 0;
  }
}
</style>
