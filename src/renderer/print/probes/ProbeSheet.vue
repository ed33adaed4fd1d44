<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import { resultOf, type Fact } from '../../../core/facts/fact'
import { inPagesOf } from '../../../core/paper/paginate'
import type { ProbeForm } from '../../../core/probes/goal'
import { QUESTIONS_A_ROW } from '../../../core/probes/questions'
import type { Student } from '../../../core/roster/student'
import { factText, fullLabel } from '../../locales/format'
import { setText } from '../../ui/fluency/wording'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'

/** With no student, it is the key. Each row ends with the count so far, for marking. */
defineProps<{
  schoolClass: SchoolClass
  paper: Paper
  student: Student | null
  form: ProbeForm
  code: string
  questions: Fact[]
}>()
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample" :page-label="$t('probes.sheets.sheet', { code })">
    <SheetHeading
      :kind="$t(student ? 'probe.name' : 'probes.sheets.key')"
      :title="student ? fullLabel(student, schoolClass.students) : $t('probes.sheets.sheet', { code })"
      :lines="[schoolClass.name, setText(form.set)]"
    />
    <div class="rules">
      <p>{{ $t(student ? 'probes.sheets.rules' : 'probes.sheets.keyRules', form.minutes) }}</p>
      <template v-if="student">
        <span class="blank">{{ $t('probes.sheets.date') }}</span>
        <span class="blank">{{ $t('probes.right') }}</span>
      </template>
    </div>
    <ol>
      <li v-for="(row, index) in inPagesOf(QUESTIONS_A_ROW, questions)" :key="index">
        <span v-for="(fact, place) in row" :key="place" class="question"
          >{{ factText(fact) }} {{ $t('common.equals') }} <strong>{{ student ? '' : resultOf(fact) }}</strong></span
        >
        <small>{{ (index + 1) * QUESTIONS_A_ROW }}</small>
      </li>
    </ol>
  </PaperSheet>
</template>

<style scoped>
.rules {
  display: flex;
  gap: 4mm;

  p {
    flex: 1;
  }
}

.blank {
  width: 30mm;
  height: 11mm;
  padding: 0.5mm 1.5mm;
  border: 0.3mm solid var(--line-strong);
  border-radius: 2mm;
  color: var(--ink-soft);
  font-size: 8.5pt;
}

ol {
  display: grid;
  flex: 1;
  grid-auto-rows: 1fr;
  font-size: 11.5pt;
}

li {
  display: flex;
  align-items: center;
  border-top: 0.2mm solid var(--line);
}

.question {
  flex: 1 1 0;
  min-width: 0;
  text-align: end;
  white-space: nowrap;

  strong {
    display: inline-block;
    width: 2.5em;
    border-bottom: 0.25mm solid var(--ink-soft);
    line-height: 1;
    text-align: center;
  }
}

small {
  width: 7mm;
  color: var(--ink-soft);
  font-size: 7.5pt;
  text-align: end;
}
</style>
