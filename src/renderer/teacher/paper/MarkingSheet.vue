<script setup lang="ts">
import { Check, CircleDashed, CircleX } from '@lucide/vue'
import { computed } from 'vue'
import type { Sheet } from '../../../api/paper'
import { itemAt } from '../../../core/lists'
import { letterOf, responsesOn, type Marking } from '../../../core/paper/marks'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import QuestionColumns from '../../print/worksheets/QuestionColumns.vue'
import SheetCode from '../../print/worksheets/SheetCode.vue'
import SheetQuestion from '../../print/worksheets/SheetQuestion.vue'
import { markText, solvedText } from './wording'

/** The child's sheet with its right answers filled in. */
const { sheet, marking } = defineProps<{ sheet: Sheet; name: string; marking: Marking }>()
const emit = defineEmits<{ touch: [index: number] }>()

// A bare cross would read as a times sign.
const SIGNS = { right: Check, wrong: CircleX, 'dont-know': CircleX, blank: CircleDashed }

const responses = computed(() => responsesOn(sheet.questions, marking.marks))
const outcomeAt = (index: number) => itemAt(responses.value, index).outcome
</script>

<template>
  <div class="marking-sheet">
    <header>
      <AvatarIcon :avatar="sheet.student.avatar" size="2.2rem" />
      <h3 class="two-lines">{{ name }}</h3>
      <SheetCode class="push" :code="sheet.code" />
    </header>
    <QuestionColumns v-slot="{ question, index }" class="questions" :questions="sheet.questions">
      <button
        type="button"
        data-question
        :class="[outcomeAt(index), { current: index === marking.current }]"
        :aria-label="
          $t('marking.question', {
            letter: letterOf(index),
            question: solvedText(question),
            mark: markText(sheet, marking.marks, index),
          })
        "
        @click="emit('touch', index)"
      >
        <SheetQuestion v-slot="{ answer }" :question :index>
          <b>{{ answer }}</b>
        </SheetQuestion>
        <span class="mark">
          <component :is="SIGNS[outcomeAt(index)]" :stroke-width="2.5" aria-hidden="true" />
          <template v-if="typeof marking.marks[index] === 'number'">{{ marking.marks[index] }}</template>
          <small v-else-if="outcomeAt(index) === 'blank'">{{ $t('marking.outcomes.blank') }}</small>
        </span>
      </button>
    </QuestionColumns>
  </div>
</template>

<style scoped>
.marking-sheet {
  container-type: inline-size;
  padding: var(--space-3);
  border-radius: var(--radius-s);
  background: white;
  box-shadow: var(--shadow-s);
  animation: pop var(--quick) var(--ease);
}

header {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  margin-bottom: var(--space-2);
}

h3 {
  font-size: var(--text-l);
  line-height: 1.15;
}

.questions {
  font-size: min(1.5rem, 3.3cqw);
}

button {
  display: flex;
  gap: 0.2em;
  align-items: center;
  min-height: 2.3rem;
  padding: 0.12em 0.25em;
  border-radius: var(--radius-s);

  &:hover {
    background: var(--teal-pale);
  }

  &.wrong {
    --mark: var(--berry);
    background: var(--berry-pale);
  }

  &.blank {
    --mark: var(--ink-soft);
    background: var(--desk);
  }

  &.current {
    box-shadow: inset 0 0 0 0.12rem var(--mark, var(--leaf));
  }
}

.mark {
  display: flex;
  gap: 0.15em;
  align-items: center;
  color: var(--mark, var(--leaf));
  font-size: 0.85em;
  font-weight: bold;
}

small {
  font-size: 0.75em;
}
</style>
