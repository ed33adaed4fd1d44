<script setup lang="ts">
import { computed } from 'vue'
import type { DiceView } from '../../../../core/games/dice/view'
import { t } from '../../../locales'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { useDice } from './store'
import type { SumDraft } from './sum-draft'
import { equationText } from './wording'

/** A line above the river: who has just taken dice, or a notice that the prompt has no room for. */
const { game, draft } = defineProps<{ game: DiceView; draft: SumDraft }>()

const dice = useDice()

const notice = computed(() => {
  const isRoundOver = game.stage.name === 'round-over'
  if (!isRoundOver && game.own?.wrongSum === null) return ''
  return dice.notice || (isRoundOver && draft.wasCutShort.value ? t('dice.race.cutShort') : '')
})

const find = computed(() => {
  const latest = game.stage.name === 'open' && game.finds.at(-1)
  return latest && { ...dice.characterAt(latest.seat), equation: equationText(latest.sum) }
})
</script>

<template>
  <div class="news" data-aloud role="status">
    <p v-if="notice" :key="notice">{{ notice }}</p>
    <p v-else-if="find" :key="game.finds.length" class="found">
      <AvatarIcon :avatar="find.avatar" size="1.7rem" />
      <span class="one-line">{{ find.name }}</span>
      <b>{{ find.equation }}</b>
    </p>
  </div>
</template>

<style scoped>
.news {
  position: absolute;
  inset: var(--space-2) 5rem auto;
  z-index: 4;
  display: flex;
  justify-content: center;
}

p {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  min-width: 0;
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-l);
  background: var(--sun-pale);
  box-shadow: var(--shadow-s);
  font-size: var(--text-l);
  text-align: center;
  animation: pop var(--steady) var(--ease);
}

.found {
  background: var(--leaf-pale);
}

b {
  white-space: nowrap;
}
</style>
