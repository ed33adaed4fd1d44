<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { typedAnswer, typeKey } from '../../../core/facts/typing'
import { isMultiplication, type Card } from '../../../core/pairs/card'
import type { PlayerView } from '../../../core/pairs/view'
import type { Seat } from '../../../core/players'
import { t } from '../../locales'
import AnswerBoxes from '../../ui/AnswerBoxes.vue'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { onGameKey } from '../../ui/events'
import NumberPad from '../../ui/NumberPad.vue'
import PlayingCard from '../../ui/PlayingCard.vue'
import HintCorner from './HintCorner.vue'
import { usePairs } from './store'

/** One card is picked: the child types its partner and asks for it, or finds the partner in their own hand. */
const { card, own } = defineProps<{ card: Card; own: PlayerView }>()

const TIMES_KEYS = ['x', 'X', '*', '×']

const pairs = usePairs()
const boxes = useTemplateRef('boxes')
const askButtons = useTemplateRef('askButtons')
const text = ref('')
const nudges = ref(0)

const wanted = isMultiplication(card) ? 'number' : 'factors'
const request = computed(() => typedAnswer(text.value, wanted))
const others = computed(() =>
  own.isOpening ? [] : own.handSizes.flatMap((size, seat) => (size > 0 && seat !== own.seat ? [seat] : [])),
)

const instruction = computed(() => {
  if (others.value.length === 0) return t('pairs.ask.findPartner')
  if (request.value) return others.value.length > 1 ? t('pairs.ask.whom') : t('pairs.ask.nowAsk')
  return wanted === 'number' ? t('pairs.ask.typeResult') : t('pairs.ask.typeFactors')
})

const focusAnswer = () => boxes.value?.$el.focus()

function press(key: string) {
  text.value = typeKey(text.value, key, wanted)
  // Otherwise the next Enter would press whichever button had the focus, such as "I don't know".
  focusAnswer()
}

/** An empty answer is never sent, so it can never count as wrong. */
function ask(seat: Seat) {
  if (request.value) void pairs.move({ type: 'ask', seat, with: card, for: request.value })
  else nudges.value += 1
}

function enter() {
  const [first, second] = others.value
  if (first !== undefined && (second === undefined || !request.value)) ask(first)
  else askButtons.value?.querySelector('button')?.focus()
}

// `key` is the character, whichever key or Shift made it, and is "Enter" for the number pad's too.
onGameKey((event) => {
  const { key, target } = event
  const isOnOtherButton = target instanceof HTMLButtonElement && target.ariaPressed !== 'true'
  if (others.value.length === 0) return
  if (/^(\d|Backspace)$/.test(key)) press(key)
  else if (TIMES_KEYS.includes(key)) press('x')
  else if (key === 'Enter' && !isOnOtherButton) enter()
  else return
  event.preventDefault()
})
</script>

<template>
  <section class="panel ask" :class="{ 'with-pad': others.length > 0 }" :aria-label="$t('pairs.ask.label')">
    <div class="question">
      <h2 :key="nudges" :class="{ nudged: nudges > 0 }" aria-live="polite">{{ instruction }}</h2>
      <div class="sum">
        <PlayingCard :card />
        <span aria-hidden="true">{{ $t('common.equals') }}</span>
        <AnswerBoxes v-if="others.length > 0" ref="boxes" :text :wanted />
        <span v-else class="gap" aria-hidden="true" />
      </div>
    </div>
    <NumberPad v-if="others.length > 0" :with-times="wanted === 'factors'" @press="press" />
    <HintCorner :card :own />
    <div v-if="others.length > 0" ref="askButtons" class="whom">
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

  &:has(> :nth-child(4)) > button {
    font-size: var(--text-m);
  }
}

.nudged {
  animation: nudge var(--steady);
}

@keyframes nudge {
  50% {
    scale: 1.15;
  }
}
</style>
