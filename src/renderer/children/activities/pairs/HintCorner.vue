<script setup lang="ts">
import { Lightbulb, Undo2 } from '@lucide/vue'
import type { Card } from '../../../../core/games/pairs/card'
import type { PlayerView } from '../../../../core/games/pairs/view'
import AppButton from '../../../ui/AppButton.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { usePairs } from './store'

defineProps<{ card: Card; own: PlayerView }>()
const emit = defineEmits<{ again: []; putBack: [] }>()

const pairs = usePairs()
</script>

<template>
  <div class="offers">
    <AppButton large :tone="own.isOpening ? 'sunny' : 'plain'" :icon="Undo2" @click="emit('putBack')">{{
      $t('pairs.ask.putBack')
    }}</AppButton>
    <template v-if="own.hint?.card === card">
      <p v-if="own.hint.holder === own.seat">{{ $t('pairs.hint.inOwnHand') }}</p>
      <p v-else-if="own.hint.holder !== null">
        <AvatarIcon :avatar="pairs.characterAt(own.hint.holder).avatar" size="2.6rem" />
        <span class="two-lines">{{ $t('pairs.hint.holder', { name: pairs.characterAt(own.hint.holder).name }) }}</span>
      </p>
      <AppButton large :icon="Lightbulb" @click="emit('again')">{{ $t('pairs.hint.again') }}</AppButton>
    </template>
    <template v-else>
      <AppButton
        v-if="own.isHintOffered"
        large
        :tone="own.isOpening ? 'plain' : 'primary'"
        :icon="Lightbulb"
        @click="pairs.move({ type: 'take-hint', card })"
        >{{ $t('pairs.hint.offer') }}</AppButton
      >
      <AppButton v-if="!own.isOpening" large data-needs-pause @click="pairs.move({ type: 'dont-know', card })">{{
        $t('common.dontKnow')
      }}</AppButton>
    </template>
  </div>
</template>

<style scoped>
.offers {
  display: grid;
  gap: var(--space-3);
  justify-content: center;
}

p {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  justify-content: center;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-m);
  background: var(--sun-pale);
  font-size: var(--text-l);
  font-weight: bold;
  text-align: center;
}
</style>
