<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import type { Fact } from '../../../../core/facts/fact'
import { useComfort } from '../../../ui/stores/comfort'
import AppButton from '../../../ui/AppButton.vue'
import AppDialog from '../../../ui/AppDialog.vue'
import { spokenCard } from '../../../ui/flash-card-words'
import FlashCard from '../../../ui/FlashCard.vue'
import { vFocus } from '../../../ui/focus'
import { usePairs } from './store'

/** A fact's flash card, as a hint or as a correction. */
const { heading } = defineProps<{ fact: Fact; heading: string }>()
const emit = defineEmits<{ done: [] }>()

const pairs = usePairs()

// The river has room only for a small card, so for larger text it stands in front of the table.
const isLarge = useComfort().has('largerText')
const frame = isLarge
  ? { title: heading, width: '59rem', large: true, insistent: true }
  : { class: 'panel lesson', 'aria-label': heading }
</script>

<template>
  <component :is="isLarge ? AppDialog : 'section'" v-bind="frame">
    <FlashCard :fact :help="pairs.learning.help" :compact="!isLarge" />
    <div :class="isLarge ? 'below' : 'side'">
      <h2 v-if="!isLarge">{{ heading }}</h2>
      <AppButton
        v-focus
        large
        tone="primary"
        :aria-description="spokenCard(fact, pairs.learning.help)"
        :data-spoken="`${heading} ${spokenCard(fact, pairs.learning.help)}`"
        @click="emit('done')"
        >{{ $t('pairs.review.gotIt') }}<ArrowRight aria-hidden="true"
      /></AppButton>
    </div>
  </component>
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

.below {
  text-align: center;
}

h2 {
  color: var(--teal);
}

@media screen and (max-width: 62em) {
  .lesson {
    grid-template-columns: minmax(0, 44rem);
  }

  .side {
    grid-auto-flow: column;
    align-items: center;
  }
}
</style>
