<script setup lang="ts">
import { isLockedCopy, type MergedCopy } from '../../../api/backups'
import { dayText } from '../../locales/format'
import { ageText, whenText } from './wording'

/** Whose copies a folder holds, and how old each is. */
defineProps<{ copies: MergedCopy[] }>()
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th scope="col">{{ $t('merge.whose') }}</th>
        <th scope="col">{{ $t('backups.earlier.made') }}</th>
        <th scope="col">{{ $t('merge.lastAnswer') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="copy in copies" :key="copy.path">
        <th scope="row" class="whose">{{ copy.whose }}</th>
        <td class="made">
          {{ whenText(copy.timeMs) }} <span class="quiet">{{ ageText(copy.timeMs) }}</span>
        </td>
        <td v-if="copy.problem" class="left-out">
          {{ $t(`merge.leftOut.${isLockedCopy(copy) ? 'locked' : copy.problem.code}`) }}
        </td>
        <td v-else>{{ copy.contents?.lastDay ? dayText(copy.contents.lastDay) : $t('merge.noAnswers') }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table :is(th, td) {
  padding-block: var(--space-1);
}

.whose {
  overflow-wrap: anywhere;
}

.made {
  white-space: nowrap;

  .quiet {
    margin-inline-start: var(--space-2);
  }
}

.left-out {
  color: var(--berry);
  font-weight: bold;
}
</style>
