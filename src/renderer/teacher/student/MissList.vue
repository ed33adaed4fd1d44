<script setup lang="ts">
import { ref } from 'vue'
import type { FactKey } from '../../../core/facts/fact'
import { bandOf } from '../../../core/learning/fact-state'
import type { FactSummary } from '../../../core/learning/fact-summary'
import StateTile from '../../progress/StateTile.vue'
import { accuracyLine, mistakesText, otherSlipsLine } from '../../progress/wording'
import AppButton from '../../ui/AppButton.vue'

/** Facts with the wrong answers given. Each opens its history. */
defineProps<{
  title: string
  note: string
  summaries: FactSummary[]
  /** Whether these are the misses that count, or the other slips. */
  counted?: boolean
}>()
const emit = defineEmits<{ open: [fact: FactKey] }>()

const shownCount = ref(6)
</script>

<template>
  <section class="box" :aria-label="title">
    <h3>{{ title }}</h3>
    <p v-if="note" class="quiet">{{ note }}</p>
    <ul>
      <li v-for="summary in summaries.slice(0, shownCount)" :key="summary.fact">
        <button type="button" class="figure-row" @click="emit('open', summary.fact)">
          <StateTile
            v-if="counted"
            :band="bandOf(summary.state)"
            role="img"
            :aria-label="$t(`states.${summary.state}`)"
          />
          <span>
            <strong>{{ counted ? accuracyLine(summary) : otherSlipsLine(summary) }}</strong>
            <span class="quiet given">{{ mistakesText(summary, counted, 4) }}</span>
          </span>
        </button>
      </li>
    </ul>
    <AppButton v-if="summaries.length > shownCount" tone="quiet" @click="shownCount = Infinity">{{
      $t('progress.showAll', { n: summaries.length })
    }}</AppButton>
  </section>
</template>

<style scoped>
.given {
  display: block;
}
</style>
