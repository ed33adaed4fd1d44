<script setup lang="ts">
import { ArrowRight, Crown } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../locales'
import HowToPlay from '../../play/HowToPlay.vue'
import AnswerBoxes from '../../../ui/AnswerBoxes.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import PlayingCard from '../../../ui/PlayingCard.vue'
import SpeechBubble from '../../../ui/SpeechBubble.vue'

const steps = computed(() => [
  t('pairs.how.pair'),
  t('pairs.how.askResult'),
  t('pairs.how.askFactors'),
  t('pairs.how.draw'),
])

const asks = computed(
  () =>
    [
      { slot: 'picture-2', card: '2x5', text: '10', wanted: 'number', bubble: t('pairs.how.resultBubble') },
      { slot: 'picture-3', card: '15', text: '3x5', wanted: 'factors', bubble: t('pairs.how.factorsBubble') },
    ] as const,
)
</script>

<template>
  <HowToPlay :steps>
    <template #picture-1>
      <PlayingCard card="3x4" />{{ $t('common.equals') }}<PlayingCard card="12" />
      <span class="champion"><Crown /><AvatarIcon avatar="fox" size="4rem" /></span>
    </template>
    <template v-for="{ slot, card, text, wanted, bubble } in asks" :key="slot" #[slot]>
      <PlayingCard :card />
      <div class="asking">
        <span class="typed">{{ $t('common.equals') }}<AnswerBoxes :text :wanted /></span>
        <SpeechBubble name="" avatar="fox">{{ bubble }}</SpeechBubble>
      </div>
    </template>
    <template #picture-4>
      <SpeechBubble name="" avatar="frog">{{ $t('pairs.how.noBubble') }}</SpeechBubble>
      <PlayingCard /><ArrowRight /><AvatarIcon avatar="fox" size="3.2rem" />
    </template>
  </HowToPlay>
</template>

<style scoped>
.champion {
  display: grid;
  justify-items: center;
  margin-inline-start: var(--space-5);
  color: var(--sun-dark);

  svg {
    fill: var(--sun);
  }
}

.asking {
  --box-scale: 0.8;
  display: grid;
  gap: var(--space-2);
}

.typed {
  display: flex;
  gap: var(--space-3);
  align-items: center;
}
</style>
