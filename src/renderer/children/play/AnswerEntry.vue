<script setup lang="ts">
import { Check } from '@lucide/vue'
import { ref, useTemplateRef, watch } from 'vue'
import type { Timing } from '../../../core/learning/speed'
import { t } from '../../locales'
import AnswerBoxes from '../../ui/AnswerBoxes.vue'
import AppButton from '../../ui/AppButton.vue'
import { vFocus } from '../../ui/focus'
import NumberPad from '../../ui/NumberPad.vue'
import { useTimeout } from '../../ui/timer'
import { useTyping } from '../../ui/typing'
import { useIsPaused } from './sitting'
import { useStopwatch } from './stopwatch'

/**
 * One typed number, timed from when it appears. The slots `before` and `after` stand round the box, and the default
 * slot beside the buttons. With `limitMs`, whatever is in the box then is the answer. With `only`, nothing else is taken.
 */
const {
  prompt,
  number = 0,
  limitMs = null,
  only = null,
  copied = null,
} = defineProps<{
  /** What a screen reader says as the box takes the focus. */
  prompt: string
  /** A new number starts the next question, which is quicker than drawing the whole pad again. */
  number?: number
  limitMs?: number | null
  only?: number | null
  /** A number in the question that a child who has misread it would copy. It is no answer. */
  copied?: number | null
  inOneRow?: boolean
  /** The digits show as dots, since others at this screen have the same question. */
  isSecret?: boolean
}>()
const emit = defineEmits<{ answer: [typed: number, timing: Timing]; blank: [] }>()

const isPaused = useIsPaused()
const stopwatch = useStopwatch(() => number)
const box = useTemplateRef('box')
const nudges = ref(0)
/** Why the last press of OK could not be used. */
const refusal = ref('')
const firstNumber = number

const focusBox = () => box.value?.$el.focus()

const { text, answer, press } = useTyping({
  wanted: 'number',
  enter: submit,
  afterKey() {
    if (text.value) stopwatch.noteKey()
    refusal.value = ''
    focusBox()
  },
})

/** An empty answer is never sent, so it can never count as wrong. */
function submit() {
  const typed = answer.value === null ? null : Number(answer.value)
  if (typed !== null && typed !== copied && typed === (only ?? typed)) return emit('answer', typed, stopwatch.read())
  if (typed !== null) stopwatch.spoil()
  if (only !== null) refusal.value = t('sitting.typeThis', { number: only })
  else refusal.value = typed === null ? t('sitting.typeFirst') : prompt
  text.value = ''
  nudges.value += 1
}

watch(
  () => number,
  () => {
    text.value = ''
    refusal.value = ''
    focusBox()
  },
)

useTimeout(() =>
  limitMs && !isPaused.value
    ? { number, afterMs: limitMs, run: () => (answer.value === null ? emit('blank') : submit()) }
    : null,
)
</script>

<template>
  <div class="entry" :class="{ 'one-row': inOneRow }">
    <div class="question">
      <slot name="before" />
      <AnswerBoxes
        ref="box"
        :key="nudges"
        v-focus
        :class="{ nudged: nudges > 0 }"
        :aria-description="prompt"
        :text="isSecret ? '•'.repeat(text.length) : text"
        wanted="number"
      />
      <slot name="after" />
      <p v-if="refusal" class="refusal" role="alert">{{ refusal }}</p>
    </div>
    <!-- The focus stays in the box from one question to the next, and so would tell a screen reader nothing. -->
    <div class="for-screen-readers" aria-live="polite">
      <span v-if="number > firstNumber" :key="number">{{ prompt }}</span>
    </div>
    <NumberPad :in-one-row @press="press" />
    <div class="buttons">
      <AppButton large tone="primary" :icon="Check" :aria-disabled="answer === null" @click="submit">{{
        $t('sitting.ok')
      }}</AppButton>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: auto auto;
  gap: var(--space-5);
  place-content: center;
  align-items: center;
}

.question {
  position: relative;
  display: flex;
  grid-column: 1 / -1;
  gap: var(--space-4);
  align-items: center;
  justify-content: center;
  font-size: 4.5rem;
  font-weight: bold;
  white-space: nowrap;
}

.refusal {
  position: absolute;
  inset: calc(100% + 0.15rem) auto auto 50%;
  z-index: 1;
  padding: 0 var(--space-3);
  border-radius: var(--radius-pill);
  background: var(--sun);
  font-size: var(--text-m);
  translate: -50% 0;
  pointer-events: none;
}

.buttons {
  display: grid;
  gap: var(--space-5);
}

.entry:not(.one-row) {
  --box-scale: 1.5;

  .buttons {
    width: calc(var(--text-l) * 9.6);
  }
}

.one-row {
  display: flex;
  gap: var(--space-3);

  .buttons {
    grid-auto-flow: column;
  }
}

.nudged {
  animation: nudge var(--steady);
}

/* An upright tablet. */
@media screen and (max-width: 62em) {
  .one-row {
    flex-wrap: wrap;

    .pad {
      order: 1;
    }
  }
}
</style>
