<script setup lang="ts">
import type { Verdict } from '../../../core/probes/goal'

defineProps<{ verdict: Verdict }>()
</script>

<template>
  <strong class="verdict" :class="verdict">{{ $t(`goals.verdicts.${verdict}`) }}</strong>
</template>

<style scoped>
.verdict {
  display: inline-block;
  padding: 0.1em 0.7em;
  border-radius: var(--radius-pill);
  background: var(--track);
  color: var(--ink);
  font-size: var(--text-s);
}

.on-track,
.reached {
  background: var(--secure);
  color: var(--secure-ink);
}

.below {
  background: var(--getting-there);
}

.change {
  background: var(--needs-work);
  box-shadow: inset 0 0 0 1px;
  color: var(--needs-work-ink);
}
</style>
