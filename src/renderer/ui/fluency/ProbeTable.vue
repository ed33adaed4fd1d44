<script setup lang="ts">
import { isBelow, type PlottedProbe } from '../../../core/probes/goal'
import { dayText } from '../../locales/format'
import { rateText, rightInText } from './wording'

/** The figures behind the graph. The slot wraps a probe's count. */
defineProps<{ probes: PlottedProbe[]; hasGoal: boolean }>()
defineSlots<{ default?(props: { probe: PlottedProbe }): unknown }>()
</script>

<template>
  <table class="probe-table" :aria-label="$t('probes.title')">
    <thead>
      <tr>
        <th scope="col">{{ $t('probes.day') }}</th>
        <th scope="col">{{ $t('probes.how') }}</th>
        <th scope="col">{{ $t('probes.right') }}</th>
        <th scope="col">{{ $t('probes.rate') }}</th>
        <template v-if="hasGoal">
          <th scope="col">{{ $t('goals.aim') }}</th>
          <th scope="col">{{ $t('goals.against') }}</th>
        </template>
      </tr>
    </thead>
    <tbody>
      <tr v-for="probe in probes" :key="probe.id ?? probe.day">
        <td>{{ dayText(probe.day) }}</td>
        <td>{{ $t(probe.id ? 'probes.screen' : 'probes.paper') }}</td>
        <td>
          <slot :probe>{{ rightInText(probe) }}</slot>
        </td>
        <td>
          <strong>{{ rateText(probe.perMinute) }}</strong>
        </td>
        <template v-if="hasGoal">
          <td>{{ probe.aim === null ? '' : rateText(probe.aim) }}</td>
          <td :class="{ warning: isBelow(probe) }">
            {{ $t(probe.aim === null ? 'goals.baseline' : isBelow(probe) ? 'goals.belowLine' : 'goals.onLine') }}
          </td>
        </template>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.9em;
}

th,
td {
  height: var(--row-height, 2em);
  padding: 0 0.5em 0 0;
  text-align: start;
}

th {
  color: var(--ink-soft);
}

tbody tr {
  border-top: 1px solid var(--line);
}
</style>
