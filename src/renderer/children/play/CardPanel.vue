<script setup lang="ts">
import type { Fact } from '../../../core/facts/fact'
import DivisionCard from '../../ui/DivisionCard.vue'
import FlashCard from '../../ui/FlashCard.vue'
import { useSitting } from './sitting'

/** A flash card as the teacher has set it, with a line to say what to do, and the slot below. */
defineProps<{ fact: Fact; heading: string; covered?: boolean }>()

const { learning } = useSitting()
</script>

<template>
  <section class="panel card-panel">
    <h2>{{ heading }}</h2>
    <DivisionCard v-if="fact.isDivision" :fact :covered />
    <FlashCard v-else :fact :help="learning.help" :covered />
    <div class="below"><slot /></div>
  </section>
</template>

<style scoped>
.card-panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  width: 61rem;
  padding: var(--space-3);
}

h2 {
  color: var(--teal);
  font-size: var(--text-xl);
}

.below {
  display: flex;
  gap: var(--space-4);
  align-items: center;
  height: 5rem;
}

/* An upright tablet. */
@media screen and (max-width: 62em) {
  .card-panel {
    padding-inline: var(--space-4);
  }

  .below {
    height: 9.5rem;
  }
}
</style>
