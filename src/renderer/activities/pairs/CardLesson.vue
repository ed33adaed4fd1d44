<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import type { Fact } from '../../../core/facts/fact'
import AppButton from '../../ui/AppButton.vue'
import FlashCard from '../../ui/FlashCard.vue'
import { vFocus } from '../../ui/focus'
import { usePairs } from './store'

/** A fact's flash card, as a hint or as a correction. */
defineProps<{ fact: Fact; heading: string }>()
const emit = defineEmits<{ done: [] }>()

const pairs = usePairs()
</script>

<template>
  <section class="panel lesson" :aria-label="heading">
    <FlashCard :fact :help="pairs.learning.help" compact />
    <div class="side">
      <h2>{{ heading }}</h2>
      <AppButton v-focus large tone="primary" @click="emit('done')"
        >{{ $t('pairs.review.gotIt') }}<ArrowRight aria-hidden="true"
      /></AppButton>
    </div>
  </section>
</template>

<style scoped>
.lesson {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 44rem) 8rem;
  gap: var(--space-2);
  align-items: center;
  max-width: 100%;
  padding: var(--space-2) var(--space-3);
  animation: pop var(--quick) var(--ease);
}

.side {
  display: grid;
  gap: var(--space-3);
  text-align: center;

  button {
    gap: var(--space-1);
    padding: 0;
  }
}

h2 {
  color: var(--teal);
}
</style>
