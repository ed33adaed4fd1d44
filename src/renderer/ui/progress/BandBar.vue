<script setup lang="ts">
import { BANDS, type Band } from '../../../core/learning/fact-state'
import StateTile from './StateTile.vue'

defineProps<{ counts: Record<Band, number> }>()
</script>

<template>
  <div class="bar">
    <template v-for="band in BANDS" :key="band">
      <StateTile
        v-if="counts[band] > 0"
        class="part"
        :band
        :style="{ flexGrow: counts[band] }"
        role="img"
        :aria-label="$t('progress.bandCount', { band: $t(`bands.${band}.name`), n: counts[band] }, counts[band])"
      >
        {{ counts[band] }}
      </StateTile>
    </template>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  gap: 0.12em;
  font-size: 0.85em;
}

.bar > .part {
  flex-basis: 0;
  min-width: 2.9em;
  min-height: 1.9em;
}
</style>
