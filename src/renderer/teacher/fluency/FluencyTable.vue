<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { dayText, scoreText, shortDayText } from '../../locales/format'
import AppSwitch from '../../ui/AppSwitch.vue'
import { paceFigureOf, probeRateText, setText } from '../../ui/fluency/wording'
import { useDesk } from '../results/desk-context'
import type { FluentChild } from './figures'
import VerdictTag from './VerdictTag.vue'

const { children } = defineProps<{ children: FluentChild[] }>()

const { shortName } = useDesk()
const isLowestFirst = ref(false)

/** A child who was not timed comes last. */
const shareOf = ({ fluency: { fluent, outOf } }: FluentChild) => (fluent === null ? 2 : fluent / Math.max(1, outOf))

const rows = computed(() =>
  (isLowestFirst.value ? children.toSorted((one, other) => shareOf(one) - shareOf(other)) : children).map((child) => ({
    ...child,
    share: shareOf(child),
    pace: paceFigureOf(child.fluency.pace),
    latest: child.course.probes.at(-1) ?? child.others.at(-1),
    link: { name: 'goal', params: { studentId: child.student.id } },
  })),
)
</script>

<template>
  <section class="box stack">
    <header class="row">
      <h2>{{ $t('fluency.children') }}</h2>
      <p class="quiet">{{ $t('fluency.fluentNote') }}</p>
      <AppSwitch v-model="isLowestFirst" class="push" :label="$t('classChecks.lowestFirst')" />
    </header>
    <table class="table fluency-table" :aria-label="$t('fluency.children')">
      <thead>
        <tr>
          <th scope="col">{{ $t('classChecks.child') }}</th>
          <th scope="col">{{ $t('fluency.fluent') }}</th>
          <th scope="col">{{ $t('fluency.pace') }}</th>
          <th scope="col">{{ $t('probes.latest') }}</th>
          <th scope="col">{{ $t('goals.goal') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ student, fluency, share, pace, latest, course, link } in rows" :key="student.id">
          <th scope="row">
            <RouterLink :to="link">{{ shortName(student) }}</RouterLink>
          </th>
          <td>
            <span v-if="fluency.fluent === null" class="quiet">{{ $t('fluency.notTimed') }}</span>
            <span v-else class="with-bar">
              {{ scoreText({ right: fluency.fluent, outOf: fluency.outOf }) }}
              <span class="bar"><i :style="{ width: `${100 * share}%` }" /></span>
            </span>
          </td>
          <td>
            <span v-if="student.quickMs === null" class="quiet">{{ $t('fluency.speedOff') }}</span>
            <template v-else
              >{{ pace.value }} <span class="quiet">{{ pace.note }}</span></template
            >
          </td>
          <td>
            <span v-if="latest" :title="[dayText(latest.day), setText(latest.set)].join($t('common.listSeparator'))"
              >{{ probeRateText(latest) }} <span class="quiet">{{ shortDayText(latest.day) }}</span></span
            >
          </td>
          <td>
            <RouterLink v-if="course.verdict" :to="link"><VerdictTag :verdict="course.verdict" /></RouterLink>
            <RouterLink
              v-else
              class="quiet"
              :to="{ ...link, query: { dialog: 'goal' } }"
              :aria-label="$t('goals.setFor', { name: shortName(student) })"
              >{{ $t('goals.set') }}</RouterLink
            >
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.table :is(th, td) {
  padding: var(--space-1) var(--space-2);
}

tbody th {
  width: 20%;
  overflow-wrap: anywhere;
}

td > .quiet,
td > span > .quiet {
  margin-inline-start: var(--space-1);
}

a {
  display: inline-block;
  min-width: 1.5rem;
  line-height: 1.5rem;
}

.with-bar {
  display: grid;
  grid-template-columns: 4.6em minmax(3em, 1fr);
  align-items: center;
}

.bar {
  height: 0.6em;
  border-radius: var(--radius-s);
  background: var(--track);

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--teal);
  }
}
</style>
