<script setup lang="ts">
import { computed } from 'vue'
import { CAUSES } from '../../../core/facts/cause'
import { countedMissesIn } from '../../../core/learning/fact-summary'
import type { Progress } from '../../../core/learning/progress'
import { numberText, t } from '../../locales'
import { withWholeSums } from '../../locales/format'
import { causeLines } from '../../ui/progress/cause-wording'
import SheetSection from '../SheetSection.vue'

const { progress } = defineProps<{ progress: Progress }>()

const MOST_FINDINGS = 2
const MOST_REASONS = 4

const findings = computed(() => causeLines(progress, progress.set))
const misses = computed(() => countedMissesIn(progress))

/** With no habit to name, the plain counts are all that can be said. */
const commonest = computed(() =>
  [...CAUSES, 'dont-know' as const]
    .filter((reason) => progress.reasons[reason] > 0)
    .sort((one, other) => progress.reasons[other] - progress.reasons[one])
    .slice(0, MOST_REASONS)
    .map((reason) => ({ name: t(`reasons.${reason}.name`), times: progress.reasons[reason] })),
)
</script>

<template>
  <SheetSection :title="$t('report.causes')" :shown="MOST_FINDINGS" :all="findings.length">
    <ul v-if="findings.length > 0" class="findings">
      <li v-for="{ text, help } in findings.slice(0, MOST_FINDINGS)" :key="text">
        {{ withWholeSums(text) }} <span class="help">{{ $t('report.helps', { help }) }}</span>
      </li>
    </ul>
    <template v-else-if="misses > 0">
      <p>{{ $t('report.noHabit', misses) }}</p>
      <p v-for="{ name, times } in commonest" :key="name" class="reason">
        {{ name }} <strong>{{ numberText(times) }}</strong>
      </p>
    </template>
    <p v-else>{{ progress.accuracy.outOf > 0 ? $t('report.noMisses') : $t('report.notKnownYet') }}</p>
  </SheetSection>
</template>

<style scoped>
.findings {
  display: grid;
  gap: 1.6mm;
}

.help {
  display: block;
  color: var(--ink-soft);
  font-size: 8.5pt;
}

.reason {
  display: flex;
  justify-content: space-between;
  padding-top: 0.8mm;
  border-bottom: 0.2mm solid var(--line);
  font-size: 9pt;
}
</style>
