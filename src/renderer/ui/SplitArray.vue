<script setup lang="ts">
import { computed } from 'vue'
import { keyOf, productOf, type Fact, type FactKey } from '../../core/facts/fact'
import { strategyFor } from '../../core/facts/strategy'
import { t } from '../locales'
import { strategyText } from './flash-card-words'
import { layOut } from './split-array-layout'

/** A fact's array, split into easier facts. It takes the height that it is given, and scales with the font size. */
const {
  fact,
  covered = false,
  bare = false,
  mayName = undefined,
} = defineProps<{
  fact: Fact
  covered?: boolean
  /** The dots alone, for a division, whose answer the sums would give away. */
  bare?: boolean
  /** If a part is a fact outside this list, the parts are labelled with their dots in place of their sums. */
  mayName?: readonly FactKey[]
}>()

const LABEL_INDENT = 14
/** A digit of the bold typeface, which is wider than the mean of a sum's letters. */
const LETTER_EMS = 0.58

const strategy = computed(() => strategyFor(fact))
const layout = computed(() => {
  const { lots, parts } = strategy.value
  // A division shares out the dots that are there, so rows that the strategy takes away would mislead.
  return layOut({ ...strategy.value, parts: bare && parts.some((rows) => rows < 0) ? [lots] : parts })
})
const blocks = computed(() => [layout.value.upper, layout.value.lower].filter((block) => block !== null))
const isSplit = computed(() => layout.value.lower !== null)

/** A tall array is shrunk to fit, so its labels are drawn larger to stay readable. */
const labelSize = computed(() => Math.max(13, layout.value.height / 8))

/** An array in one piece has no part-sums: its only sum is the answer. */
const partSums = computed(() => {
  const { upper, lower, height } = layout.value
  if (!lower || bare) return []
  const { name, size, parts } = strategy.value
  const [first = 0, second = 0] = parts
  const hasSums = !mayName || parts.every((a) => a < 0 || mayName.includes(keyOf({ a, b: size })))
  const sum = (a: number) =>
    hasSums ? t('facts.equation', { a, b: size, result: a * size }) : t('splitArray.dots', a * size)
  if (name === 'half-of-ten') return [{ ...upper, height, text: sum(first) }]
  return [
    { ...upper, height: second < 0 ? height : upper.height, text: sum(first) },
    { ...lower, text: second < 0 ? t('splitArray.less', { value: -second * size }) : sum(second) },
  ]
})

const labelsWidth = computed(() =>
  Math.max(0, ...partSums.value.map(({ text }) => LABEL_INDENT + labelSize.value * text.length * LETTER_EMS)),
)

const working = computed(() => {
  const { name, lots, size, parts } = strategy.value
  const [first, second] = parts.map((rows) => rows * size)
  if (second === undefined) return t('splitArray.whole', { lots, size })
  if (name === 'half-of-ten') return t('splitArray.half', { first })
  return second < 0 ? t('splitArray.takeAway', { first, second: -second }) : t('splitArray.add', { first, second })
})
</script>

<template>
  <figure class="split-array">
    <figcaption v-if="!bare && (isSplit || !covered)">{{ strategyText(fact) }}</figcaption>
    <svg
      :viewBox="`-4 -4 ${layout.width + labelsWidth + 8} ${layout.height + 8}`"
      :style="{ maxHeight: `${(layout.height + 8) / 8}em` }"
      role="img"
      :aria-hidden="bare"
      :aria-label="$t('splitArray.label', { lots: strategy.lots, size: strategy.size }, strategy.lots)"
    >
      <g v-for="block in blocks" :key="block.look" class="block" :class="block.look">
        <rect x="-2" :y="block.top - 2" :width="layout.width + 4" :height="block.height + 4" rx="7" />
        <template v-for="y in block.rows" :key="y">
          <circle v-for="x in layout.columns" :key="x" :cx="x" :cy="y" r="4.3" />
        </template>
      </g>
      <g v-for="part in partSums" :key="part.look" class="part-sum" :class="part.look">
        <path v-if="part.look !== 'taken'" :d="`M${layout.width + 5} ${part.top}h4v${part.height}h-4`" />
        <text :x="layout.width + LABEL_INDENT" :y="part.top + part.height / 2" dy="0.35em" :font-size="labelSize">
          {{ part.text }}
        </text>
      </g>
    </svg>
    <p v-if="!bare" class="working">
      {{ working }} <span class="answer">{{ covered ? $t('common.question') : productOf(fact) }}</span>
    </p>
  </figure>
</template>

<style scoped>
.split-array {
  display: flex;
  flex-direction: column;
  gap: 0.45em;
  justify-content: center;
  min-width: 0;
  min-height: 0;
  max-height: 100%;
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
}

svg {
  width: 100%;
  min-height: 0;
  overflow: visible;
}

.first {
  --colour: var(--teal);
  --tint: var(--teal-pale);
}

.second,
.taken {
  --colour: var(--berry);
  --tint: var(--berry-pale);
}

rect {
  fill: var(--tint);
}

circle,
text {
  fill: var(--colour);
}

/* Hollow dots in a dashed frame read as gone, in grey too. */
.block.taken {
  stroke: var(--colour);
  stroke-width: 0.8;

  rect {
    fill: none;
    stroke-dasharray: 3 2.5;
  }

  circle {
    fill: none;
    opacity: 0.6;
  }
}

.block:not(.first) {
  animation: split var(--steady) var(--ease) var(--steady) backwards;
}

path {
  fill: none;
  stroke: var(--colour);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.2;
}

text {
  font-weight: bold;
}

.working {
  font-size: 1.3em;
  font-weight: bold;
}

.answer {
  display: inline-block;
  min-width: 1.8em;
  padding: 0.05em 0.35em;
  border-radius: var(--radius-s);
  background: var(--sun);
}

@keyframes split {
  from {
    translate: 0 -7px;
  }
}
</style>
