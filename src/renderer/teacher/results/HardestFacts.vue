<script setup lang="ts">
import { computed, ref } from 'vue'
import type { FactKey } from '../../../core/facts/fact'
import { commonWrongNumbers, hardestOf, levelOf, type ClassFact } from '../../../core/learning/class-figures'
import { t } from '../../locales'
import { factText, listText, scoreText } from '../../locales/format'
import LevelTile from '../../progress/LevelTile.vue'
import AppButton from '../../ui/AppButton.vue'
import { useDesk } from './desk-context'

const { facts } = defineProps<{ facts: ClassFact[] }>()
const emit = defineEmits<{ open: [fact: FactKey] }>()

const NAMES_SHOWN = 3
const NUMBERS_SHOWN = 2

const { shortName } = useDesk()
const hardest = computed(() => hardestOf(facts))
const shownCount = ref(6)

function whoText({ missedBy }: ClassFact): string {
  const names = missedBy.map(({ student }) => shortName(student))
  const isLong = names.length > NAMES_SHOWN + 1
  const more = t('glance.moreChildren', { n: names.length - NAMES_SHOWN })
  return t('glance.missedBy', { names: listText(isLong ? [...names.slice(0, NAMES_SHOWN), more] : names) })
}

function saidText(fact: ClassFact): string {
  const numbers = commonWrongNumbers(fact)
    .slice(0, NUMBERS_SHOWN)
    .map(({ given, times }) => t('responses.times', { response: given, n: times }, times))
  return numbers.length > 0 ? t('glance.said', { numbers: listText(numbers) }) : ''
}
</script>

<template>
  <section class="box" :aria-label="$t('glance.hardest')">
    <h2>{{ $t('glance.hardest') }}</h2>
    <p v-if="hardest.length === 0" class="quiet">{{ $t('progress.noMisses') }}</p>
    <ol>
      <li v-for="one in hardest.slice(0, shownCount)" :key="one.fact">
        <button type="button" class="figure-row" @click="emit('open', one.fact)">
          <LevelTile class="fact" :level="levelOf(one.accuracy)">
            <strong>{{ factText(one.fact) }}</strong>
            <span>{{ scoreText(one.accuracy) }}</span>
          </LevelTile>
          <span class="words">
            <span>{{ whoText(one) }}</span>
            <span class="quiet">{{ saidText(one) }}</span>
          </span>
        </button>
      </li>
    </ol>
    <AppButton v-if="hardest.length > shownCount" tone="quiet" @click="shownCount = Infinity">{{
      $t('progress.showAll', { n: hardest.length })
    }}</AppButton>
  </section>
</template>

<style scoped>
.fact.level {
  min-width: 4.6rem;
  padding: var(--space-1);

  span {
    font-size: var(--text-xs);
  }
}

.words {
  display: grid;
  font-size: var(--text-s);
  overflow-wrap: anywhere;
}
</style>
