<script setup lang="ts">
import { ArrowRight, Crown } from '@lucide/vue'
import { t } from '../../locales'
import HowToPlay from '../../play/HowToPlay.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import PlayingCard from '../../ui/PlayingCard.vue'
import SpeechBubble from '../../ui/SpeechBubble.vue'

const steps = [t('pairs.how.pair'), t('pairs.how.ask'), t('pairs.how.draw'), t('pairs.how.win')]
</script>

<template>
  <HowToPlay :steps>
    <template #picture-1><PlayingCard card="3x4" />{{ $t('common.equals') }}<PlayingCard card="12" /></template>
    <template #picture-2>
      <PlayingCard card="2x5" />
      <SpeechBubble name="" avatar="fox">{{ $t('pairs.how.askBubble') }}</SpeechBubble>
    </template>
    <template #picture-3>
      <SpeechBubble name="" avatar="frog">{{ $t('pairs.how.noBubble') }}</SpeechBubble>
      <PlayingCard /><ArrowRight /><AvatarIcon avatar="fox" size="3.2rem" />
    </template>
    <template #picture-4>
      <span class="champion"><Crown /><AvatarIcon avatar="fox" size="4rem" /></span>
      <span
        v-for="pair in [
          ['3x4', '12'],
          ['2x5', '10'],
          ['4x4', '16'],
        ]"
        :key="pair[0]"
        class="pair"
      >
        <PlayingCard v-for="card in pair" :key="card" :card />
      </span>
    </template>
  </HowToPlay>
</template>

<style scoped>
.champion {
  display: grid;
  justify-items: center;
  color: var(--sun-dark);

  svg {
    fill: var(--sun);
  }
}

.pair {
  --card-width: 2.7rem;
  display: flex;
}
</style>
