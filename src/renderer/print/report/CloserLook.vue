<script setup lang="ts">
import { computed } from 'vue'
import type { ReportSection } from '../../../api/settings'
import { otherSlipsIn, summariesFor } from '../../../core/learning/progress'
import { t } from '../../locales'
import { factText, fullLabel, isolated, scoreText, withWholeSums } from '../../locales/format'
import { accuracyLine } from '../../ui/progress/fact-wording'
import { mistakesText } from '../../ui/progress/wording'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import SheetSection from '../SheetSection.vue'
import MistakeList from './MistakeList.vue'
import type { PageProps } from './page-props'
import { gameLinesOf } from './report-words'
import ReportCauses from './ReportCauses.vue'

/** The report's second page, with the sections that the teacher has switched on. */
const { report, sections } = defineProps<PageProps & { sections: ReportSection[] }>()

const MOST_MISTAKES = 2

const own = computed(() => report.own)
const wrong = computed(() =>
  summariesFor(own.value, own.value.missed).map((summary) => ({
    line: accuracyLine(summary),
    mistakes: mistakesText(summary, true, MOST_MISTAKES),
  })),
)
const slips = computed(() =>
  summariesFor(own.value, own.value.otherSlips).map((summary) => ({
    line: t('progress.factLine', {
      fact: factText(summary.fact),
      rest: t('report.slips', otherSlipsIn(summary)),
    }),
    mistakes: mistakesText(summary, false, MOST_MISTAKES),
  })),
)
const gameLines = computed(() => gameLinesOf(own.value))
const isOneList = computed(() => !sections.includes('wrongAnswers') || !sections.includes('otherSlips'))
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample">
    <SheetHeading
      :kind="$t('report.closerLook')"
      :title="fullLabel(figures.student, schoolClass.students)"
      :lines="[isolated(schoolClass.name), days]"
      with-school
    />

    <template v-if="sections.includes('wrongAnswers')">
      <MistakeList :title="$t('report.sections.wrongAnswers')" :facts="wrong" :most="isOneList ? 21 : 15">
        {{
          wrong.length > 0
            ? $t('report.wrongNote')
            : own.accuracy.outOf > 0
              ? $t('report.noneWrong')
              : $t('report.notKnownYet')
        }}
        <template v-if="own.afterHelp.outOf > 0">{{
          $t('report.afterHelpTotal', { score: scoreText(own.afterHelp) })
        }}</template>
      </MistakeList>
      <ReportCauses v-if="own.accuracy.outOf + own.afterHelp.outOf > 0" :progress="own" />
    </template>

    <MistakeList
      v-if="sections.includes('otherSlips')"
      :title="$t('report.sections.otherSlips')"
      :facts="slips"
      :most="isOneList ? 21 : 9"
    >
      {{ slips.length > 0 ? $t('report.otherSlipsNote') : $t('report.noSlips') }}
    </MistakeList>

    <SheetSection v-if="sections.includes('games')" :title="$t('report.sections.games')">
      <p v-for="line in gameLines" :key="line">{{ withWholeSums(line) }}</p>
      <p v-if="gameLines.length === 0">{{ $t('report.games.none') }}</p>
    </SheetSection>
  </PaperSheet>
</template>

<style scoped>
.sheet {
  --section-gap: 5mm;
  overflow-wrap: anywhere;
}
</style>
