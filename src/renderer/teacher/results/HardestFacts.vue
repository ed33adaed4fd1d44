<script setup lang="ts">
import { computed, ref } from 'vue'
import type { FactKey } from '../../../core/facts/fact'
import { hardestNowOf, hardestOf, levelBy, type ClassFact, type Measure } from '../../../core/learning/class-figures'
import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { factText, listText, scoreText } from '../../locales/format'
import LevelTile from '../../ui/progress/LevelTile.vue'
import { insteadOfHardest, insteadOfHardestNow, oftenSaidText } from '../../ui/progress/miss-wording'
import AppButton from '../../ui/AppButton.vue'
import { useDesk } from './desk-context'

const { facts, measure } = defineProps<{ facts: ClassFact[]; measure: Measure }>()
const emit = defineEmits<{ open: [fact: FactKey] }>()

const NAMES_SHOWN = 3

const { shortName, isFiltered } = useDesk()
const isNow = computed(() => measure === 'now')
const hardest = computed(() => (isNow.value ? hardestNowOf(facts) : hardestOf(facts)))
const shownCount = ref(6)

function namesOf(children: readonly { student: Student }[]): string {
  const names = children.map(({ student }) => shortName(student))
  const more = t('glance.moreChildren', { n: names.length - NAMES_SHOWN })
  return listText(names.length > NAMES_SHOWN + 1 ? [...names.slice(0, NAMES_SHOWN), more] : names)
}
</script>

<template>
  <section class="box" :aria-label="$t('glance.hardest')">
    <h2>{{ $t('glance.hardest') }}</h2>
    <p v-if="hardest.length === 0" class="quiet">
      {{ isNow ? insteadOfHardestNow(facts, isFiltered) : insteadOfHardest(facts, isFiltered) }}
    </p>
    <ol>
      <li v-for="one in hardest.slice(0, shownCount)" :key="one.fact">
        <button type="button" class="figure-row" @click="emit('open', one.fact)">
          <LevelTile class="fact" :level="levelBy(measure, one)">
            <strong>{{ factText(one.fact) }}</strong>
            <span v-if="isNow && one.missedBy.length > 0">{{ $t('glance.needCount', one.missedBy.length) }}</span>
            <span v-else-if="!isNow && one.accuracy.outOf > 0">{{ scoreText(one.accuracy) }}</span>
          </LevelTile>
          <span class="words">
            <span v-if="one.missedBy.length > 0">{{
              $t(isNow ? 'glance.neededBy' : 'glance.missedBy', { names: namesOf(one.missedBy) })
            }}</span>
            <span v-if="oftenSaidText(one)" class="quiet">{{
              $t('glance.said', { numbers: oftenSaidText(one) })
            }}</span>
            <span v-if="one.timedOutFor.length > 0">{{
              $t('glance.timedOutFor', { names: namesOf(one.timedOutFor) })
            }}</span>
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
