<script setup lang="ts">
import { Check } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import type { Fact } from '../../../../core/facts/fact'
import { equationText } from '../../../locales/format'
import { pulse } from '../../../ui/motion'

/** The tick for the question before, if it was right. */
const { fact } = defineProps<{ fact: Fact | null }>()
const tick = useTemplateRef('tick')

watch(
  () => fact,
  () => pulse(tick.value),
)
</script>

<template>
  <div role="status" data-unspoken>
    <p ref="tick" class="last" :class="{ none: !fact }">
      <template v-if="fact"
        ><Check :stroke-width="3.5" aria-hidden="true" /><span class="for-screen-readers">{{
          $t('sitting.right')
        }}</span
        >{{ equationText(fact) }}</template
      >
    </p>
  </div>
</template>

<style scoped>
.last {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  height: 3rem;
  padding: 0 var(--space-5);
  border-radius: var(--radius-pill);
  background: var(--leaf);
  color: white;
  font-size: var(--text-xl);
  font-weight: bold;
}

.none {
  background: none;
}
</style>
