<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { factOf } from '../../../core/facts/fact'
import { NO_FILTER } from '../../../core/learning/filter'
import type { PlannedFact } from '../../../core/learning/plan'
import { t } from '../../locales'
import { equationText, withWholeSums } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import { strategyText } from '../../ui/flash-card-words'
import { useDesk } from '../results/desk-context'

const { facts } = defineProps<{ facts: PlannedFact[] }>()

const router = useRouter()
const { showAnswers } = useDesk()

function reasonText({ reason, bands, childCount }: PlannedFact): string {
  const all = Object.values(bands).reduce((sum, count) => sum + count)
  return t(`tomorrow.reasons.${reason}`, { count: childCount, all }, all)
}

const printSheets = () =>
  router.push({ name: 'paper', query: { facts: facts.map(({ fact }) => fact).join(), within: 'sets', print: 'now' } })
</script>

<template>
  <section class="stack" :aria-label="$t('tomorrow.teach')">
    <header class="row">
      <h2>{{ $t('tomorrow.teach') }}</h2>
      <AppButton v-if="facts.length > 0" class="push" tone="quiet" :icon="Printer" @click="printSheets">{{
        $t('tomorrow.classSheets')
      }}</AppButton>
    </header>
    <p v-if="facts.length === 0" class="box">{{ $t('tomorrow.allSecure') }}</p>
    <ol v-else class="facts">
      <li v-for="planned in facts" :key="planned.fact" class="box">
        <h3>{{ equationText(planned.fact) }}</h3>
        <button
          type="button"
          class="figure"
          @click="showAnswers(equationText(planned.fact), { facts: [planned.fact], filter: NO_FILTER })"
        >
          {{ reasonText(planned) }}
        </button>
        <p class="quiet">{{ withWholeSums(strategyText(factOf(planned.fact))) }}</p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.facts {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-3);
}

li {
  container-type: inline-size;
  display: grid;
  gap: var(--space-1);
  align-content: start;
  padding-block: var(--space-3);
  border-color: #ecd28a;
  background: var(--sun-pale);
}

h3 {
  color: var(--teal-dark);
  /* 12 × 12 = 144 stays on one line. */
  font-size: min(var(--text-2xl), 14cqi);
  line-height: 1.1;
}
</style>
