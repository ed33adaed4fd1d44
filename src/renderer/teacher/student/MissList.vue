<script setup lang="ts">
import { ref } from 'vue'
import type { FactKey } from '../../../core/facts/fact'
import { bandOf } from '../../../core/learning/fact-state'
import type { FactSummary } from '../../../core/learning/fact-summary'
import { stateText } from '../../ui/progress/fact-wording'
import StateTile from '../../ui/progress/StateTile.vue'
import AppButton from '../../ui/AppButton.vue'

/** Some of a child's facts, each with a line or two of words. Each opens its history. */
defineProps<{
  title: string
  note: string
  summaries: FactSummary[]
  linesOf: (summary: FactSummary) => string[]
  withState?: boolean
  slow?: boolean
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
          <StateTile v-if="withState" :band="bandOf(summary.state)" :slow role="img" :aria-label="stateText(summary)" />
          <span>
            <strong>{{ linesOf(summary)[0] }}</strong>
            <span class="quiet given">{{ linesOf(summary)[1] }}</span>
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
