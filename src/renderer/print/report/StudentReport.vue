<script setup lang="ts">
import { computed } from 'vue'
import type { Comment } from '../../../api/printing'
import type { Paper } from '../../../api/settings'
import { commentOnPaper } from '../../../core/learning/comment'
import { dateText, fullLabel, isolated, withWholeSums } from '../../locales/format'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import { fitted } from '../text-fit'
import FactsToWorkOn from './FactsToWorkOn.vue'
import GoodNews from './GoodNews.vue'
import GrowthCard from './GrowthCard.vue'
import LatestCheck from './LatestCheck.vue'
import type { PageProps } from './page-props'
import { nextStepOf } from './report-words'
import ReportCard from './ReportCard.vue'
import ReportGrid from './ReportGrid.vue'
import TableRings from './TableRings.vue'

const { figures, report, comment, paper } = defineProps<PageProps & { comment: Comment | undefined }>()

/** In millimetres: what the parts of fixed height leave for the grid and the comment. */
const ROOM: Record<Paper, number> = { a4: 98, letter: 80 }
const COMMENT_FRAME = 12

const words = computed(() => commentOnPaper(comment?.text ?? ''))
const commentFit = computed(() => fitted(words.value, { widthMm: 168, heightMm: 13.5, mostPoints: 10.5 }))
const gridMm = computed(() => ROOM[paper] - (words.value ? COMMENT_FRAME + commentFit.value.heightMm : 0))
const next = computed(() => nextStepOf(report.nextStep))
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample">
    <SheetHeading
      :kind="$t('report.title')"
      :title="fullLabel(figures.student, schoolClass.students)"
      :lines="[isolated(schoolClass.name), days]"
      with-school
    >
      <AvatarIcon :avatar="figures.student.avatar" size="18mm" />
    </SheetHeading>

    <GoodNews :row="figures" :report />
    <TableRings v-if="report.tables.length > 0" :tables="report.tables" />

    <div class="cards">
      <GrowthCard :growth="figures.growth" :own="report.own" />
      <LatestCheck :checks="figures.checks" />
      <ReportCard class="next" :title="$t('report.next.title')">
        <p class="step">{{ withWholeSums(next.step) }}</p>
        <p class="note">{{ withWholeSums(next.how) }}</p>
      </ReportCard>
    </div>

    <ReportGrid :report :all="figures.progress" :height-mm="gridMm" />

    <FactsToWorkOn v-if="report.own.toWorkOn.length > 0" :own="report.own" />

    <section v-if="comment && words" class="comment">
      <h3>
        {{ $t('report.comment') }}
        <span class="note">{{ $t('report.commentDate', { date: dateText(new Date(comment.editedMs)) }) }}</span>
      </h3>
      <p dir="auto" :style="commentFit.style">{{ words }}</p>
    </section>
  </PaperSheet>
</template>

<style scoped>
.sheet {
  --section-gap: 3mm;
  overflow-wrap: anywhere;
}

.cards {
  display: grid;
  flex: none;
  grid: 43mm / minmax(0, 1fr) 37mm 46mm;
  gap: 3mm;
}

.next {
  background: var(--teal-pale);
}

.step {
  margin-block: 1mm;
  font-size: 11.5pt;
  font-weight: bold;
}

.note {
  color: var(--ink-soft);
  font-size: 8.5pt;
  font-weight: normal;
}

.comment {
  margin-top: auto;
  padding: 1.6mm 4mm 2.4mm;
  border: 0.4mm solid var(--sun-dark);
  border-radius: 3mm;

  h3 {
    color: var(--teal-dark);
    font-size: 10.5pt;
  }
}
</style>
