<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import { evaluate } from '../../../../core/games/dice/evaluate'
import { targetIn, type DicePosition, type DiceStage } from '../../../../core/games/dice/game'
import { parseSum } from '../../../../core/games/dice/sum'
import { t } from '../../../locales'
import { signText } from '../../../locales/format'
import AppButton from '../../../ui/AppButton.vue'
import { vFocus } from '../../../ui/focus'
import { useDice } from './store'
import { valueText } from './wording'

/** A claim that took nothing, worked out step by step. */
const { game, stage } = defineProps<{ game: DicePosition; stage: Extract<DiceStage, { name: 'setback' }> }>()

defineSlots<{ default?(): unknown }>()

const dice = useDice()

const worked = computed(() => {
  const result = evaluate(parseSum(stage.sum) ?? 0)
  return result.snag ? null : result
})

const heading = computed(() => {
  const name = stage.setback === 'repeat' && game.options.mode === 'practice' ? 'repeatRow' : stage.setback
  return t(`dice.setback.${name}`, { value: worked.value ? valueText(worked.value.value) : '', target: targetIn(game) })
})

const steps = computed(() =>
  (worked.value?.steps ?? []).map(({ left, sign, right, result }) => {
    const operand = (value: typeof left, isFirst: boolean) =>
      value.d === 1n && (value.gte(0) || (isFirst && sign !== '^')) ? valueText(value) : `(${valueText(value)})`
    return t('dice.equation', {
      sum: `${operand(left, true)} ${signText(sign)} ${operand(right, false)}`,
      value: valueText(result),
    })
  }),
)
</script>

<template>
  <div class="stage">
    <h2>{{ heading }}</h2>
    <ol :aria-label="$t('dice.setback.steps')">
      <li v-for="(step, index) in steps" :key="index" :style="{ '--step': index }">
        <ArrowRight v-if="index > 0" aria-hidden="true" /><span>{{ step }}</span>
      </li>
    </ol>
    <slot
      ><AppButton v-focus large tone="primary" @click="dice.move({ type: 'carry-on' })">{{
        $t('dice.setback.again')
      }}</AppButton></slot
    >
  </div>
</template>

<style scoped>
ol,
li {
  display: flex;
  gap: var(--space-2);
  align-items: center;
}

@media (orientation: portrait) {
  ol {
    flex-wrap: wrap;
    justify-content: center;
  }
}

li {
  animation: pop var(--steady) var(--ease) calc(var(--step) * 350ms) backwards;
}

span {
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius-m);
  background: var(--teal-pale);
  font-size: calc(var(--text-l) * 1.1);
  font-weight: bold;
}

li:last-child span {
  background: var(--sun);
}
</style>
