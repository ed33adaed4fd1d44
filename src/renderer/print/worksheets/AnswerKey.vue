<script setup lang="ts">
import type { PrintedSheet } from '../../../api/paper'
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import { letterOf } from '../../../core/paper/marks'
import { fullLabel } from '../../locales/format'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import QuestionColumns from './QuestionColumns.vue'
import SheetCode from './SheetCode.vue'
import { partsOf } from './question-parts'

/** One page of the key: each sheet in small, laid out as the child has it. A shared set needs only one. */
defineProps<{
  paper: Paper
  schoolClass: SchoolClass
  code: string
  isShared: boolean
  sheets: PrintedSheet[]
  pageLabel: string
}>()
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample" :page-label>
    <div class="top">
      <SheetHeading :kind="$t('worksheet.key')" :title="schoolClass.name" :lines="[$t('worksheet.keyNote')]" />
      <SheetCode :code />
    </div>
    <div class="keys" :class="{ shared: isShared }">
      <section v-for="sheet in sheets" :key="sheet.code" class="key">
        <h3 v-if="isShared">{{ $t('paper.shared') }}</h3>
        <h3 v-else>
          <span class="two-lines">{{ fullLabel(sheet.student, schoolClass.students) }}</span>
          <small>{{ sheet.code }}</small>
        </h3>
        <QuestionColumns v-slot="{ question, index }" :questions="sheet.questions">
          <span class="line">
            <small>{{ letterOf(index) }}</small>
            {{ partsOf(question).before }} <b>{{ partsOf(question).answer }}</b> {{ partsOf(question).after }}
          </span>
        </QuestionColumns>
      </section>
    </div>
  </PaperSheet>
</template>

<style scoped>
.top {
  display: flex;
  gap: 5mm;
  align-items: start;
  justify-content: space-between;
}

.keys {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 2.5mm;
  font-size: 8.5pt;

  &.shared {
    grid-template-columns: minmax(0, 1fr);
    font-size: 20pt;
  }
}

.key {
  padding: 0.4em 0.6em;
  border: 0.25mm solid var(--line-strong);
  border-radius: 2mm;
}

h3 {
  display: flex;
  gap: 1mm;
  align-items: center;
  justify-content: space-between;
  height: 2.7em;
  margin-bottom: 0.3em;
  border-bottom: 0.2mm solid var(--line);
  font-size: 1em;
  line-height: 1.2;
}

small {
  flex: none;
  color: var(--teal);
  font-size: 0.85em;
}

.line {
  line-height: 1.3;
  white-space: nowrap;

  small {
    display: inline-block;
    width: 1.2em;
  }
}
</style>
