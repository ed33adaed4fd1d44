<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import { marksIn, type ChildChecks, type ClassChecks } from '../../../core/check/class-checks'
import type { ReportPeriod } from '../../../core/learning/growth'
import { t } from '../../locales'
import { factText, fullLabel, spanText } from '../../locales/format'
import ScoreGrid from '../../ui/checks/ScoreGrid.vue'
import { keyFiguresOf } from '../../ui/checks/wording'
import KeyFigures from '../../ui/progress/KeyFigures.vue'
import { namesWithin } from '../overview/names'
import PaperSheet from '../PaperSheet.vue'
import { periodLine } from '../period'
import SheetHeading from '../SheetHeading.vue'
import SheetSection from '../SheetSection.vue'
import { fitted } from '../text-fit'

const { checks, period, schoolClass } = defineProps<{
  schoolClass: SchoolClass
  paper: Paper
  period: ReportPeriod
  checks: ClassChecks
  rows: ChildChecks[]
  pageLabel: string
  isFirst: boolean
}>()

const [DAYS_SHOWN, FACTS_SHOWN, NAMES_EM] = [8, 8, 52]
const NAME_BOX = { widthMm: 46, heightMm: 4, mostPoints: 9, weight: 'bold' } as const

const when = computed(() => {
  const [from, to] = [checks.days[0]?.day, checks.days.at(-1)?.day]
  if (period.from ?? period.to) return periodLine(period, null)
  return from && to ? spanText({ from, to }) : t('classChecks.emptyTitle')
})
const notSat = computed(() => checks.children.filter(({ latest }) => !latest))
</script>

<template>
  <PaperSheet class="check-sheet" :paper :page-label :is-sample="schoolClass.isSample">
    <SheetHeading
      :kind="$t('classChecks.title')"
      :title="schoolClass.name"
      :lines="[when, $t('classChecks.ofLatest')]"
      with-school
    />
    <template v-if="isFirst">
      <KeyFigures :figures="keyFiguresOf(checks.latest)" />
      <div class="findings">
        <SheetSection :title="$t('classChecks.lost')">
          <ol v-if="checks.latest.lostMarks.length > 0">
            <li v-for="lost in checks.latest.lostMarks.slice(0, FACTS_SHOWN)" :key="lost.fact">
              <strong>{{ factText(lost.fact) }}</strong> {{ $t('classChecks.marks', marksIn(lost)) }}
            </li>
          </ol>
          <p v-else>{{ $t(checks.latest.satCount > 0 ? 'classChecks.noneLost' : 'common.none') }}</p>
        </SheetSection>
        <SheetSection :title="$t('classChecks.notSat')">
          {{ notSat.length > 0 ? namesWithin(NAMES_EM, notSat, schoolClass.students) : $t('classChecks.allSat') }}
        </SheetSection>
      </div>
    </template>
    <ScoreGrid class="scores" :children="rows" :days="checks.days.slice(-DAYS_SHOWN)" :latest="checks.latest">
      <template #name="{ student }">
        <div :style="fitted(fullLabel(student, schoolClass.students), NAME_BOX, 1.1).style">
          {{ fullLabel(student, schoolClass.students) }}
        </div>
      </template>
    </ScoreGrid>
    <p class="note">
      {{ $t('classChecks.asideNote') }}
      <template v-if="checks.days.length > DAYS_SHOWN">{{
        $t('classChecks.someDays', { shown: DAYS_SHOWN, all: checks.days.length })
      }}</template>
    </p>
  </PaperSheet>
</template>

<style scoped>
.check-sheet {
  --section-gap: 3mm;
}

.findings {
  display: grid;
  grid-template-columns: 4fr 3fr;
  gap: 6mm;
  overflow-wrap: anywhere;
}

ol {
  columns: 3;

  strong {
    display: inline-block;
    width: 13mm;
  }
}

.scores {
  --row-height: 4.6mm;

  font-size: 8.5pt;
  line-height: 1.1;
}

.note {
  color: var(--ink-soft);
  font-size: 8pt;
}
</style>
