<script setup lang="ts">
import { ArrowRight, X } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { digitOf } from '../../../../core/keys'
import type { PlayerView } from '../../../../core/games/pairs/view'
import { t } from '../../../locales'
import AppButton from '../../../ui/AppButton.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { onGameKey, openDialog } from '../../../ui/events'
import { playSound } from '../../../ui/sounds'
import type { HandCard } from './picked-cards'
import GameCard from './GameCard.vue'
import { useReply } from './reply'
import { usePairs } from './store'

const { own, hand, picked, mayPick } = defineProps<{
  own: PlayerView
  hand: HandCard[]
  picked: HandCard[]
  mayPick: boolean
  waitingNote: string
}>()
const emit = defineEmits<{ pick: [card: HandCard] }>()

const MOST_IN_ONE_ROW = 12

const pairs = usePairs()
const cards = useTemplateRef('cards')
const { isAsked, wanted, isHelped, offer } = useReply()
const character = computed(() => pairs.characterAt(own.seat))
const rows = computed(() => (hand.length > MOST_IN_ONE_ROW ? 2 : 1))

/** A digit was pressed while there was no box for it. */
const hasTypedEarly = ref(false)
onGameKey((event) => {
  if (digitOf(event) !== null) hasTypedEarly.value = own.isOpening || picked.length === 0
})
watch([() => picked, () => own], () => (hasTypedEarly.value = false))

const prompt = computed(() => {
  if (isAsked.value) return t(`pairs.reply.${!isHelped.value ? 'prompt' : wanted.value ? 'thereItIs' : 'notThere'}`)
  if (hasTypedEarly.value) return own.isOpening ? t('pairs.hand.noTypingYet') : t('pairs.hand.pickFirst')
  if (own.isOpening) return t('pairs.hand.findPairs')
  if (picked.length > 0) return t('pairs.hand.haveBoth')
  const isAlone = own.handSizes.filter((size) => size > 0).length === 1
  return isAlone ? t('pairs.hand.layLast') : t('pairs.hand.pickCard')
})

function pick(card: HandCard) {
  playSound('tap')
  if (isAsked.value) void offer(card.card)
  else emit('pick', card)
}

// Whenever picking a card is the next thing to do, the keyboard starts in the hand.
watch(
  () => [cards.value, mayPick, isAsked.value, picked.length, own] as const,
  ([list]) => {
    if ((mayPick || isAsked.value) && picked.length === 0 && !list?.contains(document.activeElement) && !openDialog())
      list?.querySelector('button')?.focus()
  },
  { flush: 'post' },
)
</script>

<template>
  <section class="hand" :aria-label="$t('pairs.hand.label', { name: character.name })">
    <header>
      <template v-if="mayPick || isAsked">
        <p class="prompt" data-aloud :role="isAsked ? 'status' : undefined">
          <AvatarIcon :avatar="character.avatar" />{{
            pairs.isOpenHanded ? $t('pairs.hand.ofTeam', { name: character.name, prompt }) : prompt
          }}
        </p>
        <AppButton
          v-if="isAsked"
          large
          :tone="isHelped && !wanted ? 'sunny' : 'plain'"
          :icon="X"
          @click="offer(null)"
          >{{ $t('pairs.reply.notHere') }}</AppButton
        >
        <AppButton v-else-if="own.isOpening" large tone="primary" @click="pairs.move({ type: 'ready' })">
          {{ $t('pairs.hand.noMorePairs') }}<ArrowRight aria-hidden="true" />
        </AppButton>
      </template>
      <p v-else-if="waitingNote" class="prompt waiting">{{ waitingNote }}</p>
    </header>
    <ul ref="cards" :style="{ '--rows': rows, '--columns': Math.ceil(hand.length / rows) || 1 }">
      <li v-for="(held, index) in hand" :key="held.key" :style="{ '--order': Math.min(index, 12) }">
        <button
          type="button"
          :aria-pressed="isAsked ? undefined : picked.some(({ key }) => key === held.key)"
          :class="{ wanted: isAsked && isHelped && held.card === wanted }"
          :disabled="!mayPick && !isAsked"
          @click="pick(held)"
        >
          <GameCard :card="held.card" />
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.hand {
  position: absolute;
  inset: -0.9rem var(--space-3) var(--space-2);
  display: grid;
  grid: 3.5rem minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-1);
}

header {
  display: flex;
  gap: var(--space-4);
  align-items: center;
  justify-content: center;
}

.prompt {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-pill);
  background: rgb(255 253 247 / 0.9);
  font-size: var(--text-l);
  font-weight: bold;
}

.waiting {
  color: var(--ink-soft);
}

ul {
  --gap: 0.35rem;
  --width: calc(100vw - 2 * var(--space-3));
  --height: calc(var(--near-bank) - 3.35rem);
  display: grid;
  grid-template-columns: repeat(var(--columns), auto);
  gap: var(--gap);
  place-content: center;
  min-height: 0;
}

li {
  --card-width: min(
    7rem,
    var(--width) / var(--columns) - var(--gap),
    (var(--height) / var(--rows) - var(--gap)) / 1.32
  );
  animation: turn-over var(--steady) var(--ease) calc(var(--order) * 30ms) backwards;
}

button {
  display: block;
  border-radius: var(--radius-m);
  transition: translate var(--quick);

  &:hover:enabled {
    translate: 0 -0.25rem;
  }

  &:disabled {
    cursor: default;
  }

  &.wanted,
  &[aria-pressed='true']:enabled {
    box-shadow: 0 0 0 0.28rem var(--teal-dark);
    translate: 0 -0.55rem;
  }
}

@keyframes turn-over {
  from {
    scale: 0 1;
  }
}
</style>
