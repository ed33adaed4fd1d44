<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Judgement } from '../../../../core/games/pairs/game'
import type { Seat } from '../../../../core/games/players'
import AppButton from '../../../ui/AppButton.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { vFocus } from '../../../ui/focus'
import { usePairs } from './store'

const { checker } = defineProps<{ checker: Seat }>()

const pairs = usePairs()
const character = computed(() => pairs.characterAt(checker))
const judge = (says: Judgement) => pairs.move({ type: 'judge', says, seat: checker })
</script>

<template>
  <section class="panel check">
    <!-- The focus rests on the question, so that a stray Enter judges nothing. -->
    <h2 v-focus tabindex="-1">
      <AvatarIcon :avatar="character.avatar" size="3rem" />
      <span class="two-lines">{{ $t('pairs.check.question', { name: character.name }) }}</span>
    </h2>
    <AppButton large tone="sunny" :icon="Check" data-needs-pause @click="judge('right')">{{
      $t('pairs.check.right')
    }}</AppButton>
    <AppButton large tone="sunny" :icon="X" data-needs-pause @click="judge('not-right')">{{
      $t('pairs.check.notRight')
    }}</AppButton>
    <AppButton large data-needs-pause @click="judge('dont-know')">{{ $t('common.dontKnow') }}</AppButton>
  </section>
</template>

<style scoped>
.check {
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: var(--space-3) var(--space-2);
  padding: var(--space-4);
  white-space: nowrap;
  animation: pop var(--steady) var(--ease);

  & > button {
    padding: 0 var(--space-4);
  }
}

h2 {
  display: flex;
  grid-column: 1 / -1;
  gap: var(--space-3);
  align-items: center;
  justify-content: center;
  width: 0;
  min-width: 100%;
  font-size: var(--text-xl);
  line-height: 1.15;
  white-space: normal;
}
</style>
