<script setup lang="ts">
import { Check, RotateCcw, Undo2 } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { sidesOf, targetIn, type DicePosition } from '../../../../core/games/dice/game'
import type { Seat } from '../../../../core/games/players'
import { t } from '../../../locales'
import { signText } from '../../../locales/format'
import AppButton from '../../../ui/AppButton.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { vFocus } from '../../../ui/focus'
import { onDiceKey } from './dice-keys'
import LeftOutDialog from './LeftOutDialog.vue'
import PipDie from './PipDie.vue'
import { useDice } from './store'
import StuckButtons from './StuckButtons.vue'
import type { SumDraft } from './sum-draft'
import { hintsText } from './wording'

/** The caller's sum, with no running total: working it out is the lesson. */
const {
  game,
  caller,
  draft,
  title = '',
} = defineProps<{
  game: DicePosition
  caller: Seat
  draft: SumDraft
  callMs: number | null
  /** In place of the caller's name and the target. */
  title?: string
}>()
defineSlots<{ default?(): unknown }>()

const SIGN_NAMES: Record<string, string> = {
  '+': 'plus',
  '-': 'minus',
  x: 'times',
  '/': 'divide',
  '^': 'power',
  '(': 'open',
  ')': 'close',
}

const dice = useDice()
const line = useTemplateRef('line')
const character = computed(() => dice.characterAt(caller))

const advice = computed(() => dice.notice || draft.advice.value)

const hasLostDice = computed(() => draft.gone.value.length > 0)

const heading = computed(() => {
  const values = { name: character.value.name, target: targetIn(game) }
  if (!draft.isOpen.value) return t('dice.build.computer', values)
  return game.options.mode === 'senior' ? t('dice.build.headingSenior', values) : t('dice.build.heading', values)
})

onDiceKey((event) => {
  const token = draft.tokenOf(event)
  const isOnButton = event.target instanceof HTMLButtonElement && event.target.tabIndex >= 0
  if (!draft.isOpen.value) return
  if (event.key === 'Enter' && !isOnButton) void draft.submit()
  else if (event.key === 'Backspace') draft.undo()
  else if (token !== null) draft.type(token)
  else return
  event.preventDefault()
  line.value?.focus()
})
</script>

<template>
  <div class="stage" role="group" :aria-label="$t('dice.build.label')">
    <h2>
      <AvatarIcon :avatar="character.avatar" size="2.1rem" />
      <span v-if="advice" :key="`advice ${draft.tapCount.value}`" class="advice" role="alert">{{ advice }}</span>
      <span v-else-if="game.hintSteps > 0 && draft.isOpen.value" class="advice">{{ hintsText(game) }}</span>
      <span v-else class="one-line">{{ title || heading }}</span>
    </h2>

    <template v-if="draft.isOpen.value">
      <div class="work">
        <div ref="line" v-focus class="line" role="status" tabindex="-1" :aria-label="$t('dice.build.yourSum')">
          <template v-for="(piece, index) in draft.pieces.value" :key="index">
            <PipDie
              v-if="typeof piece === 'number'"
              :class="{ gone: draft.gone.value.includes(piece) }"
              :value="game.roll.scoring[piece] ?? null"
              :sides="sidesOf(game)[piece]"
            />
            <span v-else>{{ signText(piece) }}</span>
          </template>
          <span v-if="draft.pieces.value.length === 0" class="empty">{{ $t('dice.build.tapDice') }}</span>
          <i v-if="callMs" :key="draft.tapCount.value" class="time" :style="{ animationDuration: `${callMs}ms` }" />
        </div>
        <AppButton large data-repeats :icon="Undo2" :label="$t('dice.build.undo')" @click="draft.undo" />
        <AppButton
          large
          tone="primary"
          :icon="hasLostDice ? RotateCcw : Check"
          :aria-disabled="draft.pieces.value.length === 0"
          @click="dice.inOrder(draft.submit)"
          >{{ hasLostDice ? $t('dice.race.startAgain') : $t('dice.build.check') }}</AppButton
        >
      </div>
      <div class="work">
        <button
          v-for="sign in draft.signs.value"
          :key="sign"
          type="button"
          class="sign"
          :aria-label="$t(`dice.build.signs.${SIGN_NAMES[sign]}`)"
          :aria-disabled="!draft.accepts(sign)"
          @click="draft.add(sign)"
        >
          {{ sign === '^' ? $t('dice.build.powerKey') : signText(sign) }}
        </button>
        <span class="push" />
        <slot
          ><StuckButtons v-if="game.players.length === 1" :game />
          <AppButton v-else large @click="dice.move({ type: 'lose-call' })">{{
            $t('dice.build.giveBack')
          }}</AppButton></slot
        >
      </div>
      <LeftOutDialog
        v-if="draft.doubt.value"
        v-bind="draft.doubt.value"
        @close="draft.resolve(false)"
        @confirm="draft.resolve(true)"
      />
    </template>
  </div>
</template>

<style scoped>
.advice {
  padding: 0.2rem var(--space-4);
  border-radius: var(--radius-pill);
  background: var(--sun-pale);
  font-size: var(--text-l);
}

.work {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  width: min(100%, 50rem);
}

.line {
  --die-size: 2.9rem;
  position: relative;
  display: flex;
  flex: 1;
  gap: 0.35rem;
  align-items: center;
  justify-content: center;
  height: 4rem;
  overflow: hidden;
  border: 0.15rem solid var(--teal);
  border-radius: var(--radius-m);
  background: var(--teal-pale);
  font-size: 2rem;
  font-weight: bold;

  & > svg {
    animation: pop var(--quick);
  }
}

.gone {
  opacity: 0.25;
}

.empty {
  color: var(--ink-soft);
  font-size: var(--text-l);
  font-weight: normal;
}

.time {
  position: absolute;
  inset: auto 0 0;
  height: 0.35rem;
  background: var(--sun-dark);
  transform-origin: left;
  animation: run-out linear;
}

.sign {
  width: 4.2rem;
  min-width: var(--target);
  height: 3.2rem;
  border-radius: var(--radius-m);
  background: var(--sun);
  box-shadow: 0 0.2rem 0 var(--sun-dark);
  font-size: 2rem;
  font-weight: bold;
  line-height: 1;

  &[aria-disabled='true'] {
    opacity: 0.45;
  }
}

@keyframes run-out {
  to {
    scale: 0 1;
  }
}
</style>
