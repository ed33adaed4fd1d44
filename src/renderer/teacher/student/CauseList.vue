<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { computed } from 'vue'
import type { StudentProgress } from '../../../api/records'
import type { Reason } from '../../../core/learning/habits'
import { t } from '../../locales'
import { withWholeSums } from '../../locales/format'
import { causeLines } from '../../ui/progress/cause-wording'
import { useDesk } from '../results/desk-context'
import ReasonBars from '../results/ReasonBars.vue'

const { row } = defineProps<{ row: StudentProgress }>()

const { showFinding } = useDesk()
const findings = computed(() => causeLines(row.progress))
const hasMisses = computed(() => Object.values(row.progress.reasons).some(Boolean))

const showReason = (reason: Reason) =>
  showFinding(row.student, { text: t(`reasons.${reason}.name`), query: { reason } })
</script>

<template>
  <section v-if="hasMisses || findings.length > 0" class="box causes" :aria-label="$t('causes.title')">
    <h3>{{ $t('causes.title') }}</h3>
    <div v-for="finding in findings" :key="finding.text">
      <button type="button" class="figure" @click="showFinding(row.student, finding)">
        {{ withWholeSums(finding.text) }}
      </button>
      <p class="help"><Lightbulb aria-hidden="true" />{{ finding.help }}</p>
    </div>
    <p v-if="findings.length === 0" class="quiet">{{ $t('causes.noPatterns') }}</p>
    <details v-if="hasMisses">
      <summary>{{ $t('causes.allMisses') }}</summary>
      <ReasonBars :reasons="row.progress.reasons" @open="showReason" />
    </details>
  </section>
</template>

<style scoped>
.causes {
  display: grid;
  gap: var(--space-2);
}

summary {
  min-height: 1.5rem;
  color: var(--teal);
  font-size: var(--text-s);
  font-weight: bold;
  cursor: pointer;
}
</style>
