<script setup lang="ts">
import { computed } from 'vue'
import type { ChildChecks, ClassChecks, ListedCheck } from '../../../core/check/class-checks'
import { QUESTION_COUNT } from '../../../core/learning/tables-check'
import type { Student } from '../../../core/roster/student'
import { dayText, shortDayText } from '../../locales/format'
import { keyFiguresOf, markText } from './wording'

/** Children by dates, under the class's figures for each date. */
const { days, latest } = defineProps<ClassChecks>()
defineSlots<{ name(props: { student: Student }): unknown; mark?(props: { check: ListedCheck }): unknown }>()

const columns = computed(() => [latest, ...days].map(keyFiguresOf))

function checkOn({ checks }: ChildChecks, day: string): ListedCheck | undefined {
  const own = checks.filter((check) => check.day === day)
  return own.find(({ aside }) => !aside) ?? own.at(-1)
}
</script>

<template>
  <table class="score-grid" :aria-label="$t('classChecks.byDates')">
    <thead>
      <tr>
        <th scope="col" class="name">{{ $t('classChecks.child') }}</th>
        <th scope="col" class="latest">{{ $t('classChecks.latest') }}</th>
        <th v-for="{ day } in days" :key="day" scope="col" :title="dayText(day)">{{ shortDayText(day) }}</th>
      </tr>
    </thead>
    <tbody class="whole-class">
      <tr v-for="({ name }, row) in columns[0]" :key="name">
        <th scope="row" class="name">{{ name }}</th>
        <td v-for="(column, index) in columns" :key="index" :class="{ latest: index === 0 }">
          {{ column[row]?.value }}
        </td>
      </tr>
    </tbody>
    <tbody>
      <tr v-for="child in children" :key="child.student.id">
        <th scope="row" class="name"><slot name="name" :student="child.student" /></th>
        <td class="latest">
          <span v-if="child.latest" class="with-bar">
            <strong>{{ child.latest.right }}</strong>
            <span class="bar"><i :style="{ width: `${(100 * child.latest.right) / QUESTION_COUNT}%` }" /></span>
          </span>
          <span v-else class="aside">{{ $t('classChecks.none') }}</span>
        </td>
        <td v-for="(check, index) in days.map(({ day }) => checkOn(child, day))" :key="index">
          <span v-if="check" :class="{ aside: check.aside, full: !check.aside && check.right === QUESTION_COUNT }">
            <slot name="mark" :check>{{ markText(check) }}</slot>
          </span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th,
td {
  height: var(--row-height, 2em);
  padding: 0 0.2em;
  text-align: center;
}

thead th {
  color: var(--ink-soft);
}

tbody tr {
  border-top: 1px solid var(--line);
}

.whole-class {
  background: var(--teal-pale);
  font-weight: bold;
}

.name {
  width: 28%;
  padding-inline-start: 0.5em;
  overflow-wrap: anywhere;
  text-align: start;
}

.latest {
  width: 18%;
  text-align: start;
}

.with-bar {
  display: grid;
  grid-template-columns: 1.7em 1fr;
  align-items: center;
}

.bar {
  height: 0.6em;
  margin-inline-end: 0.5em;
  border-radius: var(--radius-s);
  background: var(--track);

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--teal);
  }
}

.aside {
  color: var(--ink-soft);
}

.full {
  padding-inline: 0.4em;
  border-radius: var(--radius-pill);
  background: var(--secure);
  color: var(--secure-ink);
  font-weight: bold;
}
</style>
