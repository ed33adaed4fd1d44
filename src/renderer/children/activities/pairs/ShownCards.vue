<script setup lang="ts">
import { Sparkles, Undo2 } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { isPair, type Pair } from '../../../../core/games/pairs/card'
import type { Heard } from '../../../../core/games/pairs/game'
import type { Happening } from '../../../../core/games/pairs/table'
import { sourceOfPartner } from '../../../../core/games/pairs/view'
import { t } from '../../../locales'
import { arriveFrom } from '../../../ui/motion'
import GameCard from './GameCard.vue'
import { usePairs } from './store'

/** Two cards on the table, with the checker's question in the slot, or else the verdict. */
const { play, shown, settled } = defineProps<{ play: Happening; shown: Pair; settled: Heard | null }>()

const pairs = usePairs()
const cards = useTemplateRef('cards')
const scored = computed(() => isPair(...shown))

/** A checker who was right is thanked. One who was not is told in private. */
const thanks = computed(() => {
  const check = settled?.check
  if (check?.says !== (scored.value ? 'right' : 'not-right')) return ''
  return t('pairs.verdict.wellChecked', { name: pairs.characterAt(check.by).name })
})

onMounted(() => {
  const [own, partner] = cards.value?.querySelectorAll('[data-card]') ?? []
  const source = sourceOfPartner(play)
  if (own) arriveFrom(own, `seat-${play.by}`)
  if (partner) arriveFrom(partner, source === 'pile' ? source : `seat-${source}`, 250)
})
</script>

<template>
  <div class="shown">
    <div ref="cards" class="cards" :class="{ scored: settled && scored }">
      <GameCard :card="shown[0]" />
      <span v-if="!settled" class="sign">{{ $t('common.question') }}</span>
      <span v-else class="sign">{{ scored ? $t('common.equals') : $t('common.notEquals') }}</span>
      <GameCard :card="shown[1]" />
    </div>
    <div v-if="settled" class="panel verdict">
      <h2 v-if="scored">
        <Sparkles class="sparkles" aria-hidden="true" /><span class="two-lines">{{
          $t('pairs.verdict.pair', { name: pairs.characterAt(play.by).name })
        }}</span>
      </h2>
      <h2 v-else><Undo2 aria-hidden="true" />{{ $t('pairs.verdict.noPair') }}</h2>
      <p v-if="!scored">{{ $t('pairs.verdict.goBack') }}</p>
      <p v-if="thanks" class="two-lines">{{ thanks }}</p>
    </div>
    <slot v-else />
  </div>
</template>

<style scoped>
.shown {
  display: flex;
  gap: var(--space-5);
  align-items: center;
  max-width: 100%;
}

.cards {
  --card-width: 7rem;
  display: flex;
  gap: var(--space-2);
  align-items: center;

  & > :first-child {
    rotate: -4deg;
  }

  & > :last-child {
    rotate: 4deg;
  }
}

.scored > [data-card] {
  box-shadow:
    0 0 1.4rem 0.4rem var(--sun-pale),
    var(--shadow-s);
  animation: bounce 500ms var(--ease);
}

.sign {
  width: 2rem;
  font-size: 2.8rem;
  font-weight: bold;
  text-align: center;
}

.verdict {
  padding: var(--space-4) var(--space-5);
  font-size: var(--text-l);
  animation: pop var(--steady) var(--ease);
}

h2 {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  font-size: var(--text-xl);
}

.sparkles {
  color: var(--sun-dark);
  fill: var(--sun);
}

@keyframes bounce {
  40% {
    scale: 1.12;
  }
}

@media screen and (max-width: 62em) {
  .shown {
    flex-direction: column;
    gap: var(--space-3);
  }
}
</style>
