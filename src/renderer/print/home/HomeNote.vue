<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import type { GoodNews, HomeNote } from '../../../core/learning/home-note'
import type { Progress } from '../../../core/learning/progress'
import { learningWith } from '../../../core/learning/settings'
import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { factText, fullLabel, isolated, listText, withWholeSums } from '../../locales/format'
import { useComfort } from '../../ui/stores/comfort'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import SheetSection from '../SheetSection.vue'
import StarShape from '../StarShape.vue'
import PractiseFact from './PractiseFact.vue'

const { schoolClass, student } = defineProps<{
  student: Student
  note: HomeNote
  progress: Progress
  days: string
  schoolClass: SchoolClass
  paper: Paper
}>()

const STARS = 7

const help = computed(() => learningWith(schoolClass.learning, useComfort().of([student.id])).help)

function newsText(news: GoodNews): string {
  if (news.kind === 'right') return t('homeNote.news.right', { ...news.score }, news.score.outOf)
  if (news.kind === 'tables')
    return t('homeNote.news.tables', { tables: listText(news.tables.map(String)) }, news.tables.length)
  if (!('examples' in news)) return t(`homeNote.news.${news.kind}`, news.count)
  const key = news.count > news.examples.length ? `${news.kind}Many` : news.kind
  return t(`homeNote.news.${key}`, { n: news.count, examples: listText(news.examples.map(factText)) }, news.count)
}

const steps = computed(() =>
  [
    ['look', help.value],
    ['ask', 'text'],
    ['again', 'text'],
  ].map(([step, text]) => ({ title: t(`homeNote.steps.${step}.title`), text: t(`homeNote.steps.${step}.${text}`) })),
)
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample">
    <SheetHeading
      :kind="$t('homeNote.title')"
      :title="fullLabel(student, schoolClass.students)"
      :lines="[isolated(schoolClass.name), days]"
      with-school
    >
      <AvatarIcon :avatar="student.avatar" size="18mm" />
    </SheetHeading>

    <section class="news">
      <h3>{{ note.goodNews.length > 0 ? $t('homeNote.goingWell') : $t('homeNote.starting') }}</h3>
      <ul v-if="note.goodNews.length > 0">
        <li v-for="news in note.goodNews" :key="news.kind"><StarShape />{{ withWholeSums(newsText(news)) }}</li>
      </ul>
      <p v-else>
        {{ $t(progress.answerCount > progress.notAnswered ? 'homeNote.noneInPeriod' : 'homeNote.noAnswers') }}
      </p>
    </section>

    <SheetSection v-if="note.facts.length > 0" class="practise" :title="$t('homeNote.practise', note.facts.length - 1)">
      <ol>
        <PractiseFact v-for="chosen in note.facts" :key="chosen.fact" :chosen :set="progress.set" :help />
      </ol>
    </SheetSection>

    <SheetSection :title="$t('homeNote.how')">
      <ol class="steps">
        <li v-for="({ title, text }, index) in steps" :key="title">
          <span class="number">{{ index + 1 }}</span>
          <p>
            <strong>{{ title }}</strong> {{ text }}
          </p>
        </li>
      </ol>
    </SheetSection>

    <p class="stars">{{ $t('homeNote.tick') }}<StarShape v-for="star in STARS" :key="star" /></p>
  </PaperSheet>
</template>

<style scoped>
.sheet {
  --section-gap: 3mm;
}

.news {
  padding: 2.2mm 5mm 2.6mm;
  border-radius: 3mm;
  background: var(--sun-pale);
  font-size: 10pt;

  h3 {
    font-size: 11.5pt;
  }

  li {
    display: flex;
    gap: 2mm;
    margin-top: 0.6mm;
  }

  svg {
    width: 4.2mm;
    height: 4.2mm;
  }
}

.practise {
  display: grid;
  flex: 1;
  grid-template-rows: auto minmax(0, 1fr);
  min-height: 0;

  ol {
    display: grid;
    grid-template-rows: repeat(3, minmax(0, 1fr));
    gap: 2mm;
    margin-top: 0.6mm;
  }
}

.steps {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 4mm;
  font-size: 9pt;

  li {
    display: flex;
    gap: 2mm;
  }

  strong {
    display: block;
    font-size: 10pt;
  }
}

.number {
  display: grid;
  flex: none;
  place-items: center;
  width: 6mm;
  height: 6mm;
  border-radius: 50%;
  background: var(--teal);
  color: white;
  font-weight: bold;
}

.stars {
  --star-fill: none;
  --star-line: 0.8;
  display: flex;
  gap: 3mm;
  align-items: center;
  justify-content: center;
  font-weight: bold;

  svg {
    width: 9mm;
  }
}
</style>
