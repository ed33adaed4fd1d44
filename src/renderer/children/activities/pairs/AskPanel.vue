<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { LARGEST_TABLE } from '../../../../core/facts/fact'
import { isMultiplication, type Card } from '../../../../core/games/pairs/card'
import { factOfHint } from '../../../../core/games/pairs/evidence'
import { slipIn, type Slip } from '../../../../core/games/pairs/slips'
import type { PlayerView } from '../../../../core/games/pairs/view'
import type { Seat } from '../../../../core/games/players'
import { t } from '../../../locales'
import AnswerBoxes from '../../../ui/AnswerBoxes.vue'
import AppButton from '../../../ui/AppButton.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { vFocus } from '../../../ui/focus'
import NumberPad from '../../../ui/NumberPad.vue'
import { useTyping } from '../../../ui/typing'
import CardLesson from './CardLesson.vue'
import GameCard from './GameCard.vue'
import HintCorner from './HintCorner.vue'
import { usePairs } from './store'

/** One card is picked: the child types its partner and asks for it, or finds the partner in their own hand. */
const { card, own } = defineProps<{ card: Card; own: PlayerView }>()
const emit = defineEmits<{ putBack: [] }>()

const pairs = usePairs()
const boxes = useTemplateRef('boxes')
const askButtons = useTemplateRef('askButtons')
const nudges = ref(0)
/** Why the latest press could not be used. */
const advice = ref('')
let pressedTimes = false
let wasToldOfCopy = false

const wanted = isMultiplication(card) ? 'number' : 'factors'
const others = computed(() =>
  own.isOpening ? [] : own.handSizes.flatMap((size, seat) => (size > 0 && seat !== own.seat ? [seat] : [])),
)

/** A hint shows its card, and is then put away, so that the child still gives the answer. */
const hint = computed(() => (own.hint?.card === card ? own.hint : null))
const isHintPutAway = ref(false)
const isShowingHint = computed(() => hint.value !== null && !isHintPutAway.value)

const {
  text,
  answer: request,
  press,
} = useTyping({
  wanted,
  isListening: () => others.value.length > 0 && !isShowingHint.value,
  afterKey(key) {
    pressedTimes = text.value !== '' && (pressedTimes || key === 'x')
    advice.value = ''
    boxes.value?.$el.focus()
  },
  refuse(key) {
    if (key === 'x') advise(wanted === 'number' ? t('pairs.slips.oneNumber') : t('pairs.slips.twoNumbers'))
    else if (key === 'Backspace') return
    else if (slipIn(card, text.value + key, { pressedTimes }) === 'copied-factors') explain('copied-factors')
    else advise(t('pairs.slips.boxFull'))
  },
  enter,
})

const instruction = computed(() => {
  if (own.isOpening) return t('pairs.ask.lookForPartner')
  if (others.value.length === 0) return t('pairs.ask.findPartner')
  if (wanted === 'factors' && text.value === '1') return t('pairs.ask.afterOne')
  if (request.value) return others.value.length > 1 ? t('pairs.ask.whom') : t('pairs.ask.nowAsk')
  return wanted === 'number' ? t('pairs.ask.typeResult') : t('pairs.ask.typeFactors')
})

const slipNow = () => slipIn(card, text.value, { pressedTimes, wasToldOfCopy })

function advise(words: string) {
  advice.value = words
  nudges.value += 1
}

/** A slip is never sent, so it can never count as wrong. Half an answer stays to be finished. */
function explain(slip: Slip) {
  advise(t(`pairs.slips.${slip}`, { card, largest: LARGEST_TABLE }))
  wasToldOfCopy ||= slip === 'copied-factors'
  if (slip !== 'half') [text.value, pressedTimes] = ['', false]
  boxes.value?.$el.focus()
}

function ask(seat: Seat) {
  const slip = slipNow()
  if (slip) explain(slip)
  else if (request.value) void pairs.move({ type: 'ask', seat, with: card, for: request.value })
}

function tapBox(box: number) {
  if (box === 1 && text.value === '1') press('x')
}

function enter() {
  const [first, second] = others.value
  if (first !== undefined && (second === undefined || slipNow())) ask(first)
  else askButtons.value?.querySelector('button')?.focus()
}
</script>

<template>
  <CardLesson
    v-if="hint && isShowingHint"
    :fact="factOfHint(hint)"
    :heading="$t('pairs.hint.label')"
    @done="isHintPutAway = true"
  />
  <section v-else class="panel ask" :class="{ 'with-pad': others.length > 0 }" :aria-label="$t('pairs.ask.label')">
    <div class="question">
      <h2 v-if="advice" :key="`advice ${nudges}`" class="advice" role="alert">{{ advice }}</h2>
      <h2 v-else aria-live="polite">{{ instruction }}</h2>
      <div class="sum">
        <GameCard :card />
        <span aria-hidden="true">{{ $t('common.equals') }}</span>
        <AnswerBoxes v-if="others.length > 0" ref="boxes" v-focus="isHintPutAway" :text :wanted @tap="tapBox" />
        <span v-else class="gap" aria-hidden="true" />
      </div>
    </div>
    <NumberPad v-if="others.length > 0" :with-times="wanted === 'factors'" @press="press" />
    <HintCorner :card :own @again="isHintPutAway = false" @put-back="emit('putBack')" />
    <div v-if="others.length > 0" ref="askButtons" class="whom" :class="{ many: others.length > 3 }">
      <AppButton v-for="seat in others" :key="seat" large tone="sunny" :aria-disabled="!request" @click="ask(seat)">
        <AvatarIcon :avatar="pairs.characterAt(seat).avatar" size="2.2rem" />
        <span class="two-lines">{{ $t('pairs.ask.button', { name: pairs.characterAt(seat).name }) }}</span>
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.ask {
  display: grid;
  grid: 12.5rem / auto 15.5rem;
  gap: var(--space-2) var(--space-5);
  align-items: center;
  padding: var(--space-3) var(--space-5) var(--space-4);
  animation: pop var(--quick) var(--ease);
}

.with-pad {
  grid: minmax(0, 12.5rem) auto / minmax(0, 1fr) auto 15.5rem;
  column-gap: var(--space-4);
  width: 100%;
  max-height: 100%;
}

.question {
  display: grid;
  gap: var(--space-3);
  justify-items: center;
}

.sum {
  --card-width: 5.6rem;
  display: flex;
  gap: var(--space-3);
  align-items: center;
  font-size: var(--text-2xl);
  font-weight: bold;
}

.gap {
  width: var(--card-width);
  height: calc(var(--card-width) * 1.32);
  border: 0.18rem dashed var(--line-strong);
  border-radius: var(--radius-m);
}

.whom {
  display: flex;
  grid-column: 1 / -1;
  gap: var(--space-2);
  justify-content: center;

  & > button {
    flex: 0 1 14rem;
    gap: var(--space-1);
    min-width: 0;
    padding: 0 var(--space-3);
  }

  &.many > button {
    font-size: var(--text-m);
  }
}

h2 {
  text-align: center;
}

.advice {
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius-m);
  background: var(--sun-pale);
  font-size: calc(var(--text-l) * 0.92);
  line-height: 1.15;
  animation: nudge var(--steady);
}

@media screen and (max-width: 62em) {
  .with-pad {
    grid: 12.5rem auto auto / minmax(0, 1fr) auto;
  }

  .with-pad > .offers {
    grid-area: 3 / 1 / auto / -1;
    grid-auto-flow: column;
  }

  .whom.many > button {
    padding: 0 var(--space-1);
  }
}
</style>
