<script setup lang="ts">
import type { ClassFact } from '../../../core/learning/class-figures'
import { BANDS, bandOf } from '../../../core/learning/fact-state'
import { equationText, scoreText } from '../../locales/format'
import StateTile from '../../progress/StateTile.vue'
import { mistakesText } from '../../progress/wording'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import ChildChip from './ChildChip.vue'
import { useDesk } from './desk-context'

/** Who misses one fact, and what they say. */
defineProps<{ classFact: ClassFact }>()

const { showAnswers } = useDesk()
</script>

<template>
  <AppDialog :title="equationText(classFact.fact)" width="52rem">
    <ul class="row bands">
      <li v-for="band in BANDS" :key="band" class="row">
        <StateTile :band />
        {{
          $t('glance.childCount', { band: $t(`bands.${band}.name`), n: classFact.bands[band] }, classFact.bands[band])
        }}
      </li>
    </ul>
    <div v-if="classFact.missedBy.length > 0" class="misses">
      <table class="table">
        <thead>
          <tr>
            <th v-for="column in ['who', 'state', 'right', 'said']" :key="column" scope="col">
              {{ $t(`glance.columns.${column}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ student, summary } in classFact.missedBy" :key="student.id">
            <th scope="row"><ChildChip :student /></th>
            <td class="unbroken">
              <StateTile :band="bandOf(summary.state)" /> {{ $t(`bands.${bandOf(summary.state)}.name`) }}
            </td>
            <td class="unbroken">{{ scoreText(summary.accuracy) }}</td>
            <td>{{ mistakesText(summary, true, 4) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="row">
      <strong v-if="classFact.accuracy.outOf > 0">{{
        $t('summary.score', { score: scoreText(classFact.accuracy) })
      }}</strong>
      <template v-else>{{ $t('history.empty') }}</template>
      <AppButton
        v-if="classFact.accuracy.outOf > 0"
        class="push"
        @click="showAnswers(equationText(classFact.fact), { facts: [classFact.fact], only: 'counted' })"
      >
        {{ $t('glance.showAnswers') }}
      </AppButton>
    </p>
  </AppDialog>
</template>

<style scoped>
.bands {
  column-gap: var(--space-4);
  font-size: var(--text-s);
}

.misses {
  max-height: 55vh;
  overflow-y: auto;
  font-size: var(--text-s);
}

.table :is(th, td) {
  padding-block: var(--space-1);
}

th {
  max-width: 14rem;
}

.tile {
  vertical-align: middle;
}

.unbroken {
  white-space: nowrap;
}
</style>
