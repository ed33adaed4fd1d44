<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import { range } from '../../../../core/lists'
import { shuffled } from '../../../../core/random'
import { t } from '../../../locales'
import AnswerEntry from '../../play/AnswerEntry.vue'
import AnimalNumber from '../../../ui/animals/AnimalNumber.vue'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import ReadAloud from '../../../ui/ReadAloud.vue'
import { playSound } from '../../../ui/sounds'

/** Introduces the ten animals, then asks for each until the child knows them all. This is no times-table evidence. */
const emit = defineEmits<{ progress: [steps: { done: number; all: number }]; done: [] }>()

interface Turn {
  digit: number
  task: 'meet' | 'meet-again' | 'number' | 'find'
}

const DIGITS = range(0, 9)
const ALL_STEPS = 2 * DIGITS.length

const queue = ref<Turn[]>([
  ...DIGITS.map((digit): Turn => ({ digit, task: 'meet' })),
  ...shuffled(DIGITS, Math.random).map((digit, index): Turn => ({ digit, task: index % 2 === 0 ? 'number' : 'find' })),
])
const turnsTaken = ref(0)

const turn = computed(() => queue.value[0])
const words = computed(() => {
  const word = (name: string) => t(`animals.${turn.value?.digit ?? 0}.${name}`)
  return { name: word('name'), kind: word('kind'), trait: word('trait'), shape: word('shape') }
})

const introduction = computed(() => `${t('learn.hello', words.value)} ${words.value.shape} ${words.value.trait}`)

const lineUp = computed(() => {
  const digit = turn.value?.digit ?? 0
  return shuffled([digit, ...shuffled(DIGITS.toSpliced(digit, 1), Math.random).slice(0, 3)], Math.random)
})

function advance(...more: Turn[][]) {
  const [now = [], later = []] = more
  queue.value = [...now, ...queue.value.slice(1), ...later]
  turnsTaken.value += 1
  if (queue.value.length === 0) emit('done')
}

/** An animal that is missed says hello again, and is asked for again at the end. */
function answer(asked: Turn, digit: number | null) {
  if (digit !== asked.digit) return advance([{ digit: asked.digit, task: 'meet-again' }], [asked])
  playSound('right')
  advance()
}

watchEffect(() =>
  emit('progress', {
    done: ALL_STEPS - queue.value.filter(({ task }) => task !== 'meet-again').length,
    all: ALL_STEPS,
  }),
)
</script>

<template>
  <section v-if="turn" :key="turnsTaken" class="panel meeting" :class="turn.task">
    <template v-if="turn.task === 'find'">
      <h2 v-focus tabindex="-1">{{ $t('learn.find', words) }}</h2>
      <p>{{ words.trait }}</p>
      <div class="line-up">
        <button v-for="digit in lineUp" :key="digit" type="button" @click="answer(turn, digit)">
          <AnimalNumber :value="digit" />
        </button>
      </div>
      <div class="row">
        <ReadAloud :text="`${$t('learn.find', words)} ${words.trait}`" />
        <AppButton large @click="answer(turn, null)">{{ $t('common.dontKnow') }}</AppButton>
      </div>
    </template>

    <template v-else-if="turn.task === 'number'">
      <h2>{{ $t('learn.whichNumber', words) }}</h2>
      <AnswerEntry :prompt="$t('learn.whichNumber', words)" @answer="answer(turn, $event)">
        <template #before
          ><AnimalNumber class="asked" :value="turn.digit" aria-hidden="true" />{{ $t('common.equals') }}</template
        >
        <AppButton large @click="answer(turn, null)">{{ $t('common.dontKnow') }}</AppButton>
      </AnswerEntry>
    </template>

    <template v-else>
      <div class="portrait">
        <AnimalNumber :value="turn.digit" /><strong aria-hidden="true">{{ turn.digit }}</strong>
      </div>
      <div class="about">
        <h2>{{ turn.task === 'meet' ? $t('learn.hello', words) : $t('learn.helloAgain', words) }}</h2>
        <p>{{ words.shape }}</p>
        <p>{{ words.trait }}</p>
        <div class="row">
          <AppButton v-focus large tone="sunny" :aria-description="introduction" @click="advance()"
            >{{ $t('common.next') }}<ArrowRight aria-hidden="true"
          /></AppButton>
          <ReadAloud :text="introduction" />
        </div>
      </div>
    </template>
  </section>
</template>

<style scoped>
.meeting {
  display: grid;
  gap: var(--space-4);
  place-content: center;
  place-items: center;
  width: 58rem;
  height: 32rem;
  font-size: var(--text-xl);
}

h2 {
  color: var(--teal-dark);
  font-size: var(--text-2xl);
}

.meet,
.meet-again {
  grid-template-columns: 26rem 1fr;
  gap: var(--space-6);
}

.portrait {
  --animal-height: 22rem;
  position: relative;
  display: grid;
  place-items: center;
  width: 100%;
  height: 28rem;
  border-radius: var(--radius-l);
  background: var(--teal-pale);

  & > :first-child {
    animation: pop var(--steady) var(--ease);
  }

  strong {
    position: absolute;
    inset: 0 auto auto var(--space-4);
    color: var(--teal);
    font-size: 4rem;
  }
}

.about {
  display: grid;
  gap: var(--space-4);
  width: 100%;
}

.asked {
  --animal-height: 11rem;
}

.line-up {
  --animal-height: 12rem;
  display: flex;
  gap: var(--space-4);

  button {
    display: grid;
    place-items: center;
    width: 12rem;
    height: 14.5rem;
    border-radius: var(--radius-l);
    background: var(--teal-pale);
    box-shadow: 0 0.25rem 0 #a9cfd0;

    &:hover {
      background: var(--sun-pale);
    }
  }
}
</style>
