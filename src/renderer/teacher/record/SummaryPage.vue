<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { SchoolClass } from '../../../api/records'
import type { FactKey } from '../../../core/facts/fact'
import { totalOf } from '../../../core/learning/fact-summary'
import { NO_FILTER } from '../../../core/learning/filter'
import type { Student } from '../../../core/roster/student'
import { call } from '../../bridge'
import { t } from '../../locales'
import { equationText, scoreText } from '../../locales/format'
import MissSummary from '../../ui/progress/MissSummary.vue'
import { activityName, momentText } from '../../ui/progress/wording'
import AppButton from '../../ui/AppButton.vue'
import EmptyState from '../../ui/EmptyState.vue'
import { useLoaded } from '../../ui/loaded'
import ChildChip from '../results/ChildChip.vue'
import { useDesk } from '../results/desk-context'
import CorrectDialog from './CorrectDialog.vue'

/** What was missed in one game or sitting, and by whom. */
const { schoolClass, occasionId } = defineProps<{ schoolClass: SchoolClass; occasionId: string }>()

const router = useRouter()
const { studentsWith, shortName, showAnswers } = useDesk()
const found = useLoaded(() => call('record.summary', { classId: schoolClass.id, occasionId }))
const misnamed = shallowRef<Student | null>(null)

function partText({ id }: Student): string {
  const answers = found.value?.summary.children.find(({ studentId }) => studentId === id)
  const claims = found.value?.claims.find(({ studentId }) => studentId === id)
  return [
    answers?.score.outOf && t('trend.right', { score: scoreText(answers.score) }),
    answers?.notAnswered && t('checks.notAnswered', { n: answers.notAnswered }),
    claims && t('record.sumsRight', { score: scoreText(claims) }),
  ]
    .filter(Boolean)
    .join(t('common.listSeparator'))
}

const showFact = (fact: FactKey) => showAnswers(equationText(fact), { facts: [fact], occasionId, filter: NO_FILTER })
const showChild = (student: Student) =>
  showAnswers(shortName(student), { studentIds: [student.id], occasionId, filter: NO_FILTER })
</script>

<template>
  <div v-if="found" class="stack">
    <header class="row page-heading">
      <AppButton :icon="ArrowLeft" @click="router.push({ name: 'occasions' })">{{
        $t('desk.pages.occasions')
      }}</AppButton>
      <template v-if="found.occasion">
        <h2>{{ activityName(found.occasion.activity) }}</h2>
        <p class="quiet">
          {{ momentText(found.occasion) }}
        </p>
      </template>
    </header>
    <EmptyState v-if="!found.occasion" :title="$t('summary.nothingKept')" :text="$t('record.nothingKept')" />
    <div v-else class="with-aside">
      <section class="box stack" :aria-label="$t('summary.missed')">
        <h3>{{ $t('summary.missed') }}</h3>
        <MissSummary
          :summary="found.summary"
          :sums="totalOf(found.claims)"
          :students="schoolClass.students"
          @open="showFact"
        />
        <p class="quiet">{{ $t('record.everyAnswer') }}</p>
      </section>
      <section class="box" :aria-label="$t('record.who')">
        <h3>{{ $t('record.who') }}</h3>
        <ul>
          <li v-for="student in studentsWith(found.occasion.studentIds)" :key="student.id">
            <div class="row">
              <ChildChip :student />
              <button type="button" class="figure" @click="showChild(student)">{{ partText(student) }}</button>
            </div>
            <AppButton tone="quiet" @click="misnamed = student">{{ $t('record.wrongName') }}</AppButton>
          </li>
        </ul>
      </section>
    </div>
    <CorrectDialog
      v-if="misnamed && found.occasion"
      :school-class
      :occasion="found.occasion"
      :student="misnamed"
      @close="misnamed = null"
    />
  </div>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding-block: var(--space-1);
  font-size: var(--text-s);

  & + li {
    border-top: 1px solid var(--line);
  }

  .row {
    row-gap: 0;
  }
}
</style>
