<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { computed } from 'vue'
import { isMultiplication, type Card } from '../../../core/pairs/card'
import { factOfHint } from '../../../core/pairs/evidence'
import type { PlayerView } from '../../../core/pairs/view'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import FactArray from '../../ui/FactArray.vue'
import { vFocus } from '../../ui/focus'
import { usePairs } from './store'

const { card, own } = defineProps<{ card: Card; own: PlayerView }>()

const pairs = usePairs()
const hint = computed(() => (own.hint?.card === card ? own.hint : null))
const fact = computed(() => hint.value && factOfHint(hint.value))
</script>

<template>
  <figure v-if="hint && fact" v-focus class="hint" tabindex="-1" :aria-label="$t('pairs.hint.label')">
    <figcaption>
      {{
        isMultiplication(card)
          ? $t('facts.rowsOf', { ...fact }, fact.a)
          : $t('facts.resultIsRowsOf', { ...fact, result: card }, fact.a)
      }}
    </figcaption>
    <FactArray :fact />
    <p v-if="hint.holder === own.seat" class="one-line">{{ $t('pairs.hint.inOwnHand') }}</p>
    <p v-else-if="hint.holder !== null" class="one-line">
      <AvatarIcon :avatar="pairs.characterAt(hint.holder).avatar" size="1.4rem" />
      {{ $t('pairs.hint.holder', { name: pairs.characterAt(hint.holder).name }) }}
    </p>
  </figure>
  <div v-else class="offers">
    <AppButton
      v-if="own.isHintOffered"
      large
      tone="primary"
      :icon="Lightbulb"
      @click="pairs.move({ type: 'take-hint', card })"
    >
      {{ $t('pairs.hint.offer') }}
    </AppButton>
    <AppButton large @click="pairs.move({ type: 'dont-know', card })">{{ $t('common.dontKnow') }}</AppButton>
  </div>
</template>

<style scoped>
.hint {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  height: 100%;
  padding: var(--space-1) var(--space-2);
  border: 0.12rem solid var(--sun);
  border-radius: var(--radius-m);
  font-weight: bold;
  animation: pop var(--steady) var(--ease);

  p {
    flex: none;
    max-width: 100%;
    color: var(--teal);
  }
}

.offers {
  display: grid;
  gap: var(--space-4);
  justify-content: center;
}
</style>
