<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { computed } from 'vue'
import type { SchoolClass, StudentProgress } from '../../../api/records'
import { classCausesOf } from '../../../core/learning/class-figures'
import { t } from '../../locales'
import { withWholeSums } from '../../locales/format'
import { confusionFinding, habitFinding, needText, helpText, slownessFinding } from '../../ui/progress/cause-wording'
import EmptyState from '../../ui/EmptyState.vue'
import ChildChip from './ChildChip.vue'
import { useDesk } from './desk-context'
import NoAnswersYet from './NoAnswersYet.vue'
import ReasonBars from './ReasonBars.vue'

const { rows } = defineProps<{ schoolClass: SchoolClass; rows: StudentProgress[] }>()

const { isFiltered, showAnswers, showFinding } = useDesk()
const causes = computed(() => classCausesOf(rows))
const hasMisses = computed(() => Object.values(causes.value.reasons).some(Boolean))

const patterns = computed(() => {
  const { habits, confusions, slow } = causes.value
  return [
    ...habits.map(({ cause, children }) => ({
      need: { kind: 'habit', cause } as const,
      children: children.map((child) => ({ student: child.student, finding: habitFinding(child) })),
    })),
    ...confusions.map(({ children, ...pair }) => ({
      need: { kind: 'confusion', ...pair } as const,
      children: children.map((child) => ({ student: child.student, finding: confusionFinding(child) })),
    })),
    {
      need: { kind: 'slow' } as const,
      children: slow.map((child) => ({ student: child.student, finding: slownessFinding(child) })),
    },
  ]
    .filter(({ children }) => children.length > 0)
    .sort((one, other) => other.children.length - one.children.length)
})
</script>

<template>
  <NoAnswersYet
    v-if="rows.every(({ progress }) => !progress.days)"
    :school-class
    :title="$t('causes.noMissesTitle')"
    :text="$t('causes.noMissesText')"
  />
  <EmptyState
    v-else-if="!hasMisses && patterns.length === 0"
    :title="$t('causes.noMissesTitle')"
    :text="isFiltered ? $t('causes.noMissesInFilter') : $t('causes.noMissesText')"
  />
  <div v-else class="with-aside">
    <div class="stack">
      <section v-if="patterns.length === 0" class="box">
        <h2>{{ $t('causes.noPatterns') }}</h2>
        <p>{{ $t('causes.rule') }}</p>
      </section>
      <section
        v-for="{ need, children } in patterns"
        :key="needText(need)"
        class="box pattern"
        :aria-label="needText(need)"
      >
        <h2>{{ needText(need) }}</h2>
        <ul>
          <li v-for="{ student, finding } in children" :key="student.id">
            <ChildChip :student />
            <button type="button" class="figure" @click="showFinding(student, finding)">
              {{ withWholeSums(finding.text) }}
            </button>
          </li>
        </ul>
        <p class="help"><Lightbulb aria-hidden="true" />{{ helpText(need) }}</p>
      </section>
    </div>
    <section class="box" :aria-label="$t('causes.allMisses')">
      <h2>{{ $t('causes.allMisses') }}</h2>
      <ReasonBars :reasons="causes.reasons" @open="(reason) => showAnswers(t(`reasons.${reason}.name`), { reason })" />
      <p class="quiet note">{{ $t('causes.hint') }} {{ $t('causes.rule') }}</p>
    </section>
  </div>
</template>

<style scoped>
.pattern {
  display: grid;
  gap: var(--space-2);
  padding-block: var(--space-3);
}

.pattern ul {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: var(--space-1) var(--space-3);
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  justify-items: start;
}

.note {
  margin-top: var(--space-3);
}
</style>
