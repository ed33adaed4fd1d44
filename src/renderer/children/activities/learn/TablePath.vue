<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed, ref, watch, watchEffect } from 'vue'
import { productOf, type FactKey } from '../../../../core/facts/fact'
import { digitOf } from '../../../../core/keys'
import { factsOfTable, pathThrough } from '../../../../core/learning/card-path'
import { responseTo } from '../../../../core/learning/typed-response'
import { itemAt } from '../../../../core/lists'
import AnswerEntry from '../../play/AnswerEntry.vue'
import CardPanel from '../../play/CardPanel.vue'
import { useSitting } from '../../play/sitting'
import AppButton from '../../../ui/AppButton.vue'
import { onGameKey } from '../../../ui/events'
import { spokenCard } from '../../../ui/flash-card-words'
import { vFocus } from '../../../ui/focus'
import ReadAloud from '../../../ui/ReadAloud.vue'
import { playSound } from '../../../ui/sounds'

/** See it, hear it, cover it, answer it. A card that is missed is turned up again until it is answered. */
const { table, set } = defineProps<{ table: number; set: FactKey[] }>()
const emit = defineEmits<{ progress: [steps: { done: number; all: number }]; done: [] }>()

const sitting = useSitting()
const path = pathThrough(factsOfTable(table, set), Math.random)
const index = ref(0)
const side = ref<'look' | 'look-again' | 'covered' | null>(null)
const hasTypedEarly = ref(false)

const fact = computed(() => itemAt(path, index.value).fact)

// A card is on show only once the showing is saved, since it makes the day's answers to that fact assisted.
const showing = (position: number) => ({ kind: 'flash-card' as const, facts: [itemAt(path, position).fact] })

function answer(typed: number | 'dont-know') {
  const response = responseTo({ kind: 'recall', fact: fact.value }, typed)
  if (response.outcome !== 'right')
    return sitting.save({ response, help: showing(index.value) }, () => (side.value = 'look-again'))

  const next = path[index.value + 1]
  return sitting.save({ response, help: next?.isShownFirst ? showing(index.value + 1) : undefined }, () => {
    playSound('right')
    if (!next) return emit('done')
    index.value += 1
    side.value = next.isShownFirst ? 'look' : 'covered'
  })
}

onGameKey((event) => (hasTypedEarly.value ||= side.value !== 'covered' && digitOf(event) !== null))
watch(side, () => (hasTypedEarly.value = false))

void sitting.save({ help: showing(0) }, () => (side.value = 'look'))
watchEffect(() => emit('progress', { done: index.value, all: path.length }))
</script>

<template>
  <CardPanel
    v-if="side"
    :fact
    :heading="hasTypedEarly ? $t('learn.coverFirst') : $t(`learn.sides.${side}`, { result: productOf(fact) })"
    :covered="side === 'covered'"
  >
    <AnswerEntry
      v-if="side === 'covered'"
      :key="index"
      in-one-row
      :prompt="$t('sitting.recallAloud', { ...fact })"
      @answer="answer"
    />
    <AppButton v-if="side === 'covered'" class="peek" large @click="answer('dont-know')">{{
      $t('common.dontKnow')
    }}</AppButton>
    <template v-else>
      <AppButton
        :key="index"
        v-focus
        large
        tone="sunny"
        :icon="EyeOff"
        :aria-description="spokenCard(fact, sitting.learning.help)"
        @click="side = 'covered'"
        >{{ $t('learn.cover') }}</AppButton
      >
      <ReadAloud :text="spokenCard(fact, sitting.learning.help)" />
    </template>
  </CardPanel>
</template>

<style scoped>
.card-panel {
  position: relative;
}

.card-panel .peek {
  position: absolute;
  inset: var(--space-2) var(--space-3) auto auto;
  min-height: var(--target);
  font-size: var(--text-m);
}
</style>
