<script setup lang="ts">
import { ref } from 'vue'
import { marksIn, type ClassChecks, type LostMarks } from '../../../core/check/class-checks'
import type { FactKey } from '../../../core/facts/fact'
import { t } from '../../locales'
import { factText, listText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import { useDesk } from '../results/desk-context'

const { checks } = defineProps<{ checks: ClassChecks }>()

const { shortName } = useDesk()
const shownCount = ref(8)

function howText({ wrong, timedOut }: LostMarks): string {
  const parts = [wrong > 0 && t('classChecks.wrong', wrong), timedOut > 0 && t('classChecks.timedOut', timedOut)]
  return parts.filter(Boolean).join(t('common.listSeparator'))
}

function namesOn(fact: FactKey): string {
  const children = checks.children.filter(({ latest }) => latest?.lost.some((mark) => mark.fact === fact))
  return listText(children.map(({ student }) => shortName(student)))
}
</script>

<template>
  <section class="box stack" :aria-label="$t('classChecks.lost')">
    <h3>{{ $t('classChecks.lost') }}</h3>
    <p v-if="checks.latest.lostMarks.length === 0" class="quiet">{{ $t('classChecks.noneLost') }}</p>
    <ol v-else>
      <li v-for="lost in checks.latest.lostMarks.slice(0, shownCount)" :key="lost.fact">
        <strong class="fact">{{ factText(lost.fact) }}</strong>
        <span
          ><strong>{{ $t('classChecks.marks', marksIn(lost)) }}</strong> {{ howText(lost) }}</span
        >
        <span class="quiet">{{ namesOn(lost.fact) }}</span>
      </li>
    </ol>
    <AppButton v-if="checks.latest.lostMarks.length > shownCount" tone="quiet" @click="shownCount = Infinity">{{
      $t('progress.showAll', { n: checks.latest.lostMarks.length })
    }}</AppButton>
  </section>
</template>

<style scoped>
ol {
  display: grid;
  gap: var(--space-2);
}

li {
  display: grid;
  grid-template-columns: 4.3rem minmax(0, 1fr);
  column-gap: var(--space-2);
  font-size: var(--text-s);
  overflow-wrap: anywhere;

  span > strong {
    margin-inline-end: var(--space-1);
  }

  .quiet {
    font-size: var(--text-xs);
  }
}

.fact {
  grid-row: span 2;
  align-self: start;
  padding-block: var(--space-1);
  border-radius: var(--radius-s);
  background: var(--sun-pale);
  font-size: var(--text-m);
  text-align: center;
}
</style>
