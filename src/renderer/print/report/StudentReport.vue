<script setup lang="ts">
import { computed } from 'vue'
import type { Comment } from '../../../api/printing'
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import { commentOnPaper } from '../../../core/learning/comment'
import { restsOnFew } from '../../../core/learning/fact-summary'
import { withinSet, type Progress } from '../../../core/learning/progress'
import type { TrendPoint } from '../../../core/learning/trend'
import type { Student } from '../../../core/roster/student'
import { dateText, fullLabel, isolated, withWholeSums } from '../../locales/format'
import StateKey from '../../ui/progress/StateKey.vue'
import { gridNoteText } from '../../ui/progress/fact-wording'
import { periodText } from '../../ui/progress/wording'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import PaperSheet from '../PaperSheet.vue'
import PaperTrend from '../PaperTrend.vue'
import SheetHeading from '../SheetHeading.vue'
import PaperGrid from './PaperGrid.vue'
import { planReport } from './report-plan'
import { parentSentence, smallPrintOf } from './report-words'
import ReportCauses from './ReportCauses.vue'
import ReportFacts from './ReportFacts.vue'

const { student, progress, comment, paper } = defineProps<{
  student: Student
  progress: Progress
  trend: TrendPoint[]
  comment: Comment | undefined
  schoolClass: SchoolClass
  paper: Paper
}>()

const own = computed(() => withinSet({ student, progress }))

const words = computed(() => ({
  sentence: withWholeSums(parentSentence({ student, progress })),
  comment: commentOnPaper(comment?.text ?? ''),
  smallPrint: smallPrintOf(own.value, progress),
}))
const plan = computed(() => planReport(own.value, words.value, paper))
const asked = computed(() => ({
  asked: own.value.set.length - own.value.uncounted.notAsked,
  all: own.value.set.length,
}))
const speeds = computed(() => Object.values(own.value.speeds))
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample">
    <SheetHeading
      :kind="$t('report.title')"
      :title="fullLabel(student, schoolClass.students)"
      :lines="[isolated(schoolClass.name), periodText(progress.days)]"
    >
      <AvatarIcon :avatar="student.avatar" size="18mm" />
    </SheetHeading>

    <p class="sentence" :style="plan.styles.sentence">{{ words.sentence }}</p>

    <section class="map" :style="{ flexBasis: `${plan.gridMm}mm` }">
      <PaperGrid :progress="own" :height-mm="plan.gridMm" />
      <div class="beside" :style="plan.styles.key">
        <h3>{{ $t('progress.asked', asked) }}</h3>
        <StateKey
          :counts="own"
          explained
          :with-few="Object.values(own.summaries).some(restsOnFew)"
          :with-quick="speeds.includes('quick')"
          :with-slow="speeds.includes('slow')"
        />
        <p class="note">{{ withWholeSums(gridNoteText(own.set)) }}</p>
      </div>
    </section>

    <div class="pair">
      <PaperTrend :points="trend" />
      <ReportCauses :progress="own" />
    </div>

    <ReportFacts :progress="own" :plan />

    <p v-if="words.smallPrint" class="small-print" :style="plan.styles.smallPrint">{{ words.smallPrint }}</p>

    <section v-if="comment && words.comment" class="comment">
      <h3>
        {{ $t('report.comment') }}
        <span class="note">{{ $t('report.commentDate', { date: dateText(new Date(comment.editedMs)) }) }}</span>
      </h3>
      <p dir="auto" :style="plan.styles.comment">{{ words.comment }}</p>
    </section>
  </PaperSheet>
</template>

<style scoped>
.sheet {
  --section-gap: 3mm;
  overflow-wrap: anywhere;
}

.sentence {
  padding: 2.2mm 5mm;
  border-inline-start: 1.6mm solid var(--teal);
  background: var(--teal-pale);
}

.map {
  display: grid;
  grid: minmax(0, 1fr) / 124mm minmax(0, 1fr);
  gap: 4mm;
  min-height: 0;
}

.beside {
  display: flex;
  flex-direction: column;
  gap: 0.8em;
  padding-top: 0.5em;
}

h3 {
  color: var(--teal-dark);
  font-size: 1.15em;
}

.note {
  color: var(--ink-soft);
  font-size: 0.88em;
  font-weight: normal;
  line-height: 1.2;
}

.pair {
  display: grid;
  grid-template-columns: 96mm minmax(0, 1fr);
  gap: 6mm;
}

.small-print {
  color: var(--ink-soft);
}

.comment {
  margin-top: auto;
  padding: 1.6mm 4mm 2.4mm;
  border: 0.4mm solid var(--sun-dark);
  border-radius: 3mm;
  font-size: 9.5pt;

  .note {
    margin-inline-start: 1mm;
    font-size: 8.5pt;
  }
}
</style>
