<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { resultOf, type Fact } from '../../../../core/facts/fact'
import { digitOf } from '../../../../core/keys'
import { asShown, recallOf } from '../../../../core/learning/typed-response'
import type { Side } from '../../../../core/sittings/learn'
import { t } from '../../../locales'
import AnswerEntry from '../../play/AnswerEntry.vue'
import CardPanel from '../../play/CardPanel.vue'
import { useSitting } from '../../play/sitting'
import AppButton from '../../../ui/AppButton.vue'
import { onGameKey } from '../../../ui/events'
import { spokenCard } from '../../../ui/flash-card-words'
import { vFocus } from '../../../ui/focus'
import ReadAloud from '../../../ui/ReadAloud.vue'

/** One card of the path through a table. */
const { fact, side } = defineProps<{ fact: Fact; side: Side; index: number }>()

const { learning, answer, send } = useSitting()
const question = computed(() => asShown(recallOf(fact)))
const hasTypedEarly = ref(false)
const heading = computed(() =>
  hasTypedEarly.value ? t('learn.coverFirst') : t(`learn.sides.${side}`, { result: resultOf(fact) }),
)

onGameKey((event) => (hasTypedEarly.value ||= side !== 'covered' && digitOf(event) !== null))
watch(
  () => side,
  () => (hasTypedEarly.value = false),
)
</script>

<template>
  <CardPanel :fact :heading :covered="side === 'covered'">
    <AnswerEntry
      v-if="side === 'covered'"
      :key="index"
      in-one-row
      :prompt="$t(`sitting.${question.kind}Aloud`, { ...question })"
      @answer="answer"
    />
    <AppButton v-if="side === 'covered'" class="peek" large @click="send({ type: 'dont-know' })">{{
      $t('common.dontKnow')
    }}</AppButton>
    <template v-else>
      <AppButton
        :key="index"
        v-focus
        large
        tone="sunny"
        :icon="EyeOff"
        :aria-description="spokenCard(fact, learning.help)"
        @click="send({ type: 'next' })"
        >{{ $t('learn.cover') }}</AppButton
      >
      <ReadAloud :text="hasTypedEarly ? heading : `${heading} ${spokenCard(fact, learning.help)}`" />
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
