<script setup lang="ts">
import { computed } from 'vue'
import type { Progress } from '../../../core/learning/progress'
import { FAMILY_MARKS, type FamilyMark } from './family-marks'

const { own, heightMm } = defineProps<{ own: Progress; smallPrint: string; heightMm: number }>()

/** The fullest key takes this many millimetres for each point of its type. */
const MM_A_POINT = 9

const lines = computed(() => {
  const { set, bands, uncounted, speeds } = own
  const all: [words: string, mark: FamilyMark, count: number][] = [
    ['secure', 'secure', bands.secure],
    ['getting-there', 'getting-there', bands['getting-there']],
    ['needs-work', 'needs-work', bands['needs-work']],
    ['helped', 'not-asked', uncounted.helped],
    ['unanswered', 'not-asked', uncounted.unanswered],
    ['not-asked', 'not-asked', uncounted.notAsked],
    ['slow', 'slow', set.filter((fact) => speeds[fact] === 'slow').length],
  ]
  return all.filter(([, , count]) => count > 0)
})
</script>

<template>
  <div class="key" :style="{ fontSize: `${Math.min(9.5, heightMm / MM_A_POINT)}pt` }">
    <ul :aria-label="$t('progress.key')">
      <li v-for="[words, mark, count] in lines" :key="words">
        <svg viewBox="-12 -12 24 24" aria-hidden="true">
          <rect
            v-if="mark !== 'slow'"
            class="family-square"
            :class="mark"
            x="-11"
            y="-11"
            width="22"
            height="22"
            rx="4"
          />
          <path
            class="mark-ink"
            v-bind="FAMILY_MARKS[mark]"
            transform="scale(.85)"
            :d="`M0 0${FAMILY_MARKS[mark].d}`"
          />
        </svg>
        <p>
          <strong>{{ $t(`report.key.${words}`, count) }}</strong>
          <span v-if="words === 'secure' || words === 'slow'">{{ $t(`report.key.${words}Means`) }}</span>
        </p>
      </li>
    </ul>
    <slot />
    <p v-if="smallPrint" class="small-print">{{ smallPrint }}</p>
  </div>
</template>

<style scoped src="./family-squares.css"></style>
<style scoped>
.key,
ul {
  display: flex;
  flex-direction: column;
  gap: 0.55em;
  line-height: 1.15;
}

.key {
  padding-block: 0.6em 0.25em;
}

li {
  display: flex;
  gap: 0.5em;
  align-items: center;
}

svg {
  flex: none;
  width: 1.8em;
}

rect {
  stroke-width: 1;
}

span,
.small-print {
  display: block;
  color: var(--ink-soft);
  font-size: 0.88em;
}

.small-print {
  margin-top: auto;
}
</style>
