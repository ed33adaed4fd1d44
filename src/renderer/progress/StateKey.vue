<script setup lang="ts">
import { BANDS, type Band } from '../../core/learning/fact-state'
import SpeedMark from './SpeedMark.vue'
import StateTile from './StateTile.vue'

defineProps<{
  counts?: Record<Band, number>
  explained?: boolean
  withSpeed?: boolean
  withFew?: boolean
  onlyAsked?: boolean
}>()
</script>

<template>
  <ul class="key" :aria-label="$t('progress.key')">
    <li v-for="band in BANDS.filter((one) => !onlyAsked || one !== 'not-asked')" :key="band">
      <StateTile :band />
      <p>
        <strong>{{
          counts
            ? $t('progress.bandCount', { band: $t(`bands.${band}.name`), n: counts[band] }, counts[band])
            : $t(`bands.${band}.name`)
        }}</strong>
        <span v-if="explained">{{ $t(`bands.${band}.meaning`) }}</span>
      </p>
    </li>
    <li v-if="withFew">
      <span class="few" /><strong>{{ $t('progress.fewAnswers') }}</strong>
    </li>
    <li v-for="speed in withSpeed ? (['quick', 'slow'] as const) : []" :key="speed">
      <SpeedMark class="speed" :speed /><strong>{{ $t(`speed.${speed}`) }}</strong>
    </li>
  </ul>
</template>

<style scoped>
.key {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5em 1.2em;

  &:has(p > span) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
  }
}

li {
  display: flex;
  gap: 0.5em;
  align-items: center;
  line-height: 1.2;
}

.few {
  flex: none;
  width: 1.6em;
  height: 1.6em;
  border: 0.1em dashed var(--line-strong);
  border-radius: 0.3em;
}

.speed {
  margin-inline: 0.2em;
}

p > span {
  display: block;
  color: var(--ink-soft);
  font-size: 0.9em;
}
</style>
