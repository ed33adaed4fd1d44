<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import type { TypedQuestion } from '../../../core/learning/typed-response'
import { range } from '../../../core/lists'
import type { Student } from '../../../core/roster/student'
import { fullLabel } from '../../locales/format'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import AnimalNumber from '../../ui/animals/AnimalNumber.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import QuestionColumns from './QuestionColumns.vue'
import SheetCode from './SheetCode.vue'
import SheetQuestion from './SheetQuestion.vue'

/** With no student it is the copy for the photocopier, and has a line for a name. */
defineProps<{ paper: Paper; schoolClass: SchoolClass; code: string; questions: TypedQuestion[]; student?: Student }>()
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample">
    <div class="top">
      <SheetHeading
        :kind="$t('worksheet.kind')"
        :title="student ? fullLabel(student, schoolClass.students) : $t('worksheet.forAll')"
        :lines="[schoolClass.name]"
      >
        <AvatarIcon v-if="student" :avatar="student.avatar" size="17mm" />
      </SheetHeading>
      <SheetCode class="code" :code />
    </div>
    <div class="blanks">
      <span v-if="student" class="wide">{{ $t('worksheet.instruction') }}</span>
      <span v-else class="wide line">{{ $t('worksheet.name') }}</span>
      <span class="line">{{ $t('worksheet.date') }}</span>
    </div>
    <QuestionColumns v-slot="{ question, index }" class="questions" :class="{ many: questions.length > 20 }" :questions>
      <SheetQuestion :question :index />
    </QuestionColumns>
    <div class="parade" aria-hidden="true"><AnimalNumber v-for="value in range(0, 9)" :key="value" :value /></div>
  </PaperSheet>
</template>

<style scoped>
.top {
  display: flex;
  gap: 5mm;
  align-items: start;
  justify-content: space-between;
}

.code {
  font-size: 14pt;
}

.blanks {
  display: flex;
  gap: 8mm;
  margin-top: 2mm;
  font-size: 12pt;

  & > * {
    flex: 1;
  }

  .wide {
    flex: 2.6;
  }
}

.line {
  border-bottom: 0.25mm solid var(--ink-soft);
}

.questions {
  flex: 1;
  padding: 2mm 5mm;
  border: 0.4mm solid var(--water-deep);
  border-radius: 5mm;
  font-size: 21pt;

  &.many {
    font-size: 18pt;
  }
}

.parade {
  --animal-height: 11mm;
  display: flex;
  justify-content: space-evenly;
}
</style>
