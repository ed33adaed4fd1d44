<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { BoardQuestion, Lesson } from '../../../api/lessons'
import { spell } from '../../../core/facts/fact'
import type { BoardMark } from '../../../core/lesson/show-me'
import type { Student } from '../../../core/roster/student'
import { call } from '../../bridge'
import { equationText, shortLabel } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import ChoiceChip from '../../ui/ChoiceChip.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import FittedName from '../../ui/FittedName.vue'

/** Marks one Show me question. Every tap is saved, and nothing counts until she confirms. */
const { lesson, question, students } = defineProps<{ lesson: Lesson; question: BoardQuestion; students: Student[] }>()
const emit = defineEmits<{ confirm: [] }>()

const TAPS: BoardMark[] = ['wrong', 'blank', 'away']

const tap = ref<BoardMark>('wrong')
const boards = computed(() =>
  students.flatMap((student) => {
    const mark = question.marks[student.id]
    return !mark || (mark === 'away' && lesson.absentIds.includes(student.id)) ? [] : [{ student, mark }]
  }),
)
const countOf = (wanted: BoardMark) => boards.value.filter(({ mark }) => mark === wanted).length

watch(
  () => question.id,
  () => (tap.value = 'wrong'),
)

function draft(marks: BoardQuestion['marks'], couldCopy?: boolean) {
  return call('boards.draft', { lessonId: lesson.id, questionId: question.id, marks, couldCopy })
}
</script>

<template>
  <!-- A tap leaves the focus where it is, so that a clicker's arrows still turn the slides. -->
  <section class="panel marks" data-own-keys :aria-label="$t('lesson.boards.title')" @mousedown.prevent>
    <div class="row">
      <h2>{{ equationText(spell(question.fact)) }}</h2>
      <span class="push">{{ $t('lesson.boards.tapWho') }}</span>
      <ChoiceGroup
        v-model="tap"
        :label="$t('lesson.boards.tapWho')"
        :choices="TAPS"
        :label-of="(mark) => $t(`lesson.boards.marks.${mark}`)"
      />
    </div>
    <div class="boards" role="group" :aria-label="$t('players.children')">
      <ChoiceChip
        v-for="{ student, mark } in boards"
        :key="student.id"
        :class="mark"
        :chosen="mark !== 'right'"
        @click="draft({ [student.id]: mark === tap ? 'right' : tap })"
      >
        <AvatarIcon :avatar="student.avatar" size="1.7rem" />
        <span class="words">
          <FittedName v-if="mark === 'right'" :name="shortLabel(student, students)" />
          <template v-else
            ><span class="whole-name">{{ shortLabel(student, students) }}</span
            ><small>{{ $t(`lesson.boards.marks.${mark}`) }}</small></template
          >
        </span>
      </ChoiceChip>
    </div>
    <div class="row">
      <AppSwitch
        :model-value="question.couldCopy"
        :label="$t('lesson.boards.couldCopy')"
        :note="$t('lesson.boards.couldCopyNote')"
        @update:model-value="draft({}, $event)"
      />
      <p class="push" role="status">
        {{
          $t(question.isConfirmed ? 'lesson.boards.recorded' : 'lesson.boards.tally', {
            right: countOf('right'),
            wrong: countOf('wrong'),
          })
        }}
      </p>
      <AppButton
        large
        :tone="question.isConfirmed ? 'plain' : 'primary'"
        :icon="Check"
        aria-keyshortcuts="C"
        @click="emit('confirm')"
        >{{ $t('lesson.boards.confirm') }}</AppButton
      >
    </div>
  </section>
</template>

<style scoped>
.marks {
  display: grid;
  flex: 0 1 58rem;
  grid: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-3);
  min-width: 0;
  max-height: 100%;
  padding: var(--space-4);
}

h2 {
  color: var(--teal-dark);
  font-size: var(--text-xl);
}

.boards {
  display: grid;
  grid-auto-rows: minmax(3.2rem, max-content);
  grid-template-columns: repeat(auto-fill, minmax(8.2rem, 1fr));
  gap: 0.4rem;
  margin: -0.4rem;
  padding: 0.4rem;
  overflow-y: auto;

  .chip {
    justify-content: start;
    padding-inline: var(--space-2);
    text-align: start;
  }

  .chip.wrong {
    --teal: var(--berry);
    --teal-pale: var(--berry-pale);
  }
}

.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
}

small {
  color: var(--teal);
}
</style>
