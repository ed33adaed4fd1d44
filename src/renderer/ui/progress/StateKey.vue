<script setup lang="ts">
import { computed } from 'vue'
import { BANDS } from '../../../core/learning/fact-state'
import type { Progress } from '../../../core/learning/progress'
import { t } from '../../locales'
import FactMark from './FactMark.vue'
import StateTile from './StateTile.vue'

const { counts = undefined, onlyAsked } = defineProps<{
  counts?: Pick<Progress, 'bands' | 'uncounted'>
  explained?: boolean
  withQuick?: boolean
  withSlow?: boolean
  withFew?: boolean
  onlyAsked?: boolean
}>()

const lines = computed(() => {
  const all = BANDS.filter((band) => !onlyAsked || band !== 'not-asked').map((band) => ({
    band,
    words: `bands.${band}`,
    count: band === 'not-asked' ? counts?.uncounted.notAsked : counts?.bands[band],
  }))
  for (const part of ['helped', 'unanswered'] as const) {
    const count = counts?.uncounted[part]
    if (count) all.push({ band: 'not-asked', words: `uncounted.${part}`, count })
  }
  return all.map(({ band, words, count }) => {
    const name = t(`${words}.name`)
    const title = count === undefined ? name : t('progress.bandCount', { band: name, n: count }, count)
    return { band, title, meaning: t(`${words}.meaning`) }
  })
})
</script>

<template>
  <ul class="key" :aria-label="$t('progress.key')">
    <li v-for="{ band, title, meaning } in lines" :key="title">
      <StateTile :band />
      <p>
        <strong>{{ title }}</strong>
        <span v-if="explained">{{ meaning }}</span>
      </p>
    </li>
    <li v-if="withFew">
      <span class="few" /><strong>{{ $t('progress.fewAnswers') }}</strong>
    </li>
    <li v-if="withQuick">
      <FactMark class="speed" name="quick" /><strong>{{ $t('speed.quick') }}</strong>
    </li>
    <li v-if="withSlow">
      <FactMark class="speed" name="slow" /><strong>{{ $t('progress.slowOrTimedOut') }}</strong>
    </li>
    <slot />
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
