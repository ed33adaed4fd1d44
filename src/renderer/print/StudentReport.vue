<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass, StudentProgress } from '../../api/records'
import type { Paper } from '../../api/settings'
import { bandOf } from '../../core/learning/fact-state'
import { summariesFor } from '../../core/learning/progress'
import { fullLabel, isolated, scoreText } from '../locales/format'
import ProgressGrid from '../progress/ProgressGrid.vue'
import StateKey from '../progress/StateKey.vue'
import StateTile from '../progress/StateTile.vue'
import {
  accuracyLine,
  mistakesText,
  numberSenseLines,
  otherSlipsLine,
  parentSentence,
  periodText,
} from '../progress/wording'
import AvatarIcon from '../ui/AvatarIcon.vue'
import PaperSheet from './PaperSheet.vue'
import SheetHeading from './SheetHeading.vue'

const { entry } = defineProps<{ entry: StudentProgress; schoolClass: SchoolClass; paper: Paper }>()

/** The lists stop where one page does, and say how many more there are. */
const MOST_TO_WORK_ON = 9
const MOST_OTHER_SLIPS = 6

const progress = computed(() => entry.progress)
const toWorkOn = computed(() => summariesFor(progress.value, progress.value.toWorkOn))
const otherSlips = computed(() => summariesFor(progress.value, progress.value.otherSlips))
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample">
    <SheetHeading
      :kind="$t('report.title')"
      :title="fullLabel(entry.student, schoolClass.students)"
      :lines="[isolated(schoolClass.name), periodText(progress.days)]"
    >
      <AvatarIcon :avatar="entry.student.avatar" size="18mm" />
    </SheetHeading>

    <p class="sentence" :class="{ long: entry.student.given.length > 40 }">
      {{ parentSentence(entry.student.given, progress) }}
    </p>

    <section class="map">
      <div class="grid"><ProgressGrid :progress /></div>
      <div class="beside">
        <h3>
          {{
            $t('progress.asked', {
              asked: progress.facts.length - progress.bands['not-asked'],
              all: progress.facts.length,
            })
          }}
        </h3>
        <StateKey :counts="progress.bands" explained :with-speed="Object.keys(progress.speeds).length > 0" />
        <p class="note">{{ $t('progress.gridNote') }}</p>
      </div>
    </section>

    <section>
      <h3>
        {{ $t('report.toWorkOn') }}
        <span v-if="toWorkOn.length > MOST_TO_WORK_ON" class="note">{{
          $t('report.firstOf', { shown: MOST_TO_WORK_ON, all: toWorkOn.length })
        }}</span>
      </h3>
      <ul v-if="toWorkOn.length > 0" class="work">
        <li v-for="summary in toWorkOn.slice(0, MOST_TO_WORK_ON)" :key="summary.fact">
          <StateTile :band="bandOf(summary.state)" />
          <p>
            <strong>{{ accuracyLine(summary) }}</strong>
            <span class="note two-lines">{{ mistakesText(summary, true, 2) }}</span>
          </p>
        </li>
      </ul>
      <p v-else>{{ progress.accuracy.outOf > 0 ? $t('report.nothingToWorkOn') : $t('report.notKnownYet') }}</p>
    </section>

    <section v-if="otherSlips.length > 0">
      <h3>
        {{ $t('progress.otherSlips') }}
        <span v-if="otherSlips.length > MOST_OTHER_SLIPS" class="note">{{
          $t('report.firstOf', { shown: MOST_OTHER_SLIPS, all: otherSlips.length })
        }}</span>
      </h3>
      <p class="note">{{ $t('report.otherSlipsNote') }}</p>
      <ul class="slips">
        <li v-for="summary in otherSlips.slice(0, MOST_OTHER_SLIPS)" :key="summary.fact">
          <strong>{{ otherSlipsLine(summary) }}</strong>
          <span class="note two-lines">{{ mistakesText(summary, false, 2) }}</span>
        </li>
      </ul>
    </section>

    <section v-if="progress.numberSense">
      <h3>{{ $t('numberSense.title') }}</h3>
      <p class="sense">{{ numberSenseLines(progress.numberSense).join(' ') }}</p>
    </section>

    <p v-if="progress.recognition.outOf + progress.notAnswered > 0" class="note totals">
      <span v-if="progress.recognition.outOf > 0">{{
        $t('report.recognitionTotal', { score: scoreText(progress.recognition) })
      }}</span>
      <span v-if="progress.notAnswered > 0">{{ $t('report.notAnswered', progress.notAnswered) }}</span>
    </p>
  </PaperSheet>
</template>

<style scoped>
.sentence {
  padding: 3mm 5mm;
  border-inline-start: 1.6mm solid var(--teal);
  border-radius: 2mm;
  background: var(--teal-pale);
  font-size: 13pt;
  overflow-wrap: anywhere;

  &.long {
    font-size: 9pt;
  }
}

/* The grid takes the room that the lists leave. */
.map {
  display: grid;
  flex: 0 1 122mm;
  grid: minmax(0, 1fr) / minmax(0, 1fr) 45mm;
  gap: 5mm;
  min-height: 0;
}

.grid {
  container-type: size;

  & > * {
    --grid-height: calc(100cqh - 1.9em - var(--rows) * 0.17em);
    font-size: min(1em, 100cqh / var(--rows) / 2.55);
  }
}

.beside {
  display: flex;
  flex-direction: column;
  gap: 3mm;
  padding-top: 5mm;
  font-size: 9.5pt;
}

h3 {
  font-size: 12.5pt;
}

.beside h3 {
  font-size: 10.5pt;
}

.note {
  color: var(--ink-soft);
  font-size: 8.5pt;
  font-weight: normal;
  line-height: 1.2;
}

.work,
.slips {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 1.5mm 4mm;
  margin-top: 1.5mm;
}

.work li {
  display: flex;
  gap: 2mm;
  align-items: start;
}

.slips {
  font-size: 9.5pt;
}

.sense {
  font-size: 9.5pt;
}

.totals {
  display: flex;
  gap: 4mm;
  margin-top: auto;
}
</style>
