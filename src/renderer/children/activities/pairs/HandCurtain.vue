<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { TableView } from '../../../../core/games/pairs/view'
import type { Seat } from '../../../../core/games/players'
import AppButton from '../../../ui/AppButton.vue'
import AvatarIcon from '../../../ui/AvatarIcon.vue'
import { vFocus } from '../../../ui/focus'
import { usePairs } from './store'

/** Reeds in place of a hand. They open only for `seat`, and for nobody while that is null. */
const { seat } = defineProps<{ seat: Seat | null; table: TableView; waitingNote: string }>()

const pairs = usePairs()
const character = computed(() => (seat === null ? null : pairs.characterAt(seat)))
</script>

<template>
  <section class="curtain" data-aloud>
    <div v-if="character && seat !== null" :key="`${seat} ${table.stage} ${pairs.playNumber}`" class="panel sign">
      <AvatarIcon :avatar="character.avatar" size="6rem" />
      <div class="stack">
        <h2 class="two-lines">
          {{ $t(`pairs.curtain.${table.stage}`, { name: character.name }) }}
        </h2>
        <AppButton v-focus large tone="sunny" @click="pairs.uncover(seat)">{{ $t('pairs.curtain.open') }}</AppButton>
        <p><EyeOff aria-hidden="true" />{{ $t('pairs.curtain.lookAway') }}</p>
      </div>
    </div>
    <h2 v-else-if="waitingNote" class="panel sign">{{ waitingNote }}</h2>
  </section>
</template>

<style scoped>
.curtain {
  display: grid;
  place-items: center;
  height: 100%;
  background: url('./reed-curtain.svg') center bottom / auto 100% repeat-x;
}

.sign {
  display: flex;
  gap: var(--space-5);
  align-items: center;
  max-width: 42rem;
  padding: var(--space-4) var(--space-6);
  animation: pop var(--steady) var(--ease);
}

h2 {
  font-size: var(--text-xl);
  line-height: 1.15;
}

p {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  color: var(--ink-soft);
}
</style>
