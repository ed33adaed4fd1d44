<script setup lang="ts">
import { computed } from 'vue'
import { factOf, productOf, type FactKey } from '../../../core/facts/fact'
import type { HomeFact } from '../../../core/learning/home-note'
import type { CardHelp } from '../../../core/learning/settings'
import { equationText } from '../../locales/format'
import AnimalNumber from '../../ui/animals/AnimalNumber.vue'
import { storyText } from '../../ui/flash-card-words'
import SplitArray from '../../ui/SplitArray.vue'

/** A fact with the pictures that the class learns it by. */
const { chosen } = defineProps<{ chosen: HomeFact; set: FactKey[]; help: CardHelp }>()

const fact = computed(() => factOf(chosen.fact))
const digitCount = computed(() => [fact.value.a, fact.value.b, productOf(fact.value)].join('').length)
</script>

<template>
  <li :class="help">
    <div class="words">
      <p class="head">
        <strong>{{ equationText(chosen.fact) }}</strong>
        <span>{{ $t(`homeNote.reasons.${chosen.reason}`, { ...chosen.accuracy }) }}</span>
      </p>
      <template v-if="help !== 'arrays'">
        <p class="animals" :style="{ '--digits': digitCount }">
          <AnimalNumber :value="fact.a" />{{ $t('common.times') }}<AnimalNumber :value="fact.b" />{{
            $t('common.equals')
          }}<AnimalNumber :value="productOf(fact)" />
        </p>
        <p class="story">{{ storyText(fact) }}</p>
      </template>
    </div>
    <SplitArray v-if="help !== 'stories'" class="array" :fact :may-name="set" />
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid: minmax(0, 1fr) / minmax(0, 1fr) 62mm;
  gap: 5mm;
  min-height: 0;
  padding: 2mm 4mm;
  border: 0.3mm solid var(--line-strong);
  border-radius: 3mm;
}

.stories {
  grid-template-columns: minmax(0, 1fr);
}

.arrays {
  grid-template-columns: 1fr 1fr;
}

.words {
  container-type: inline-size;
  display: flex;
  flex-direction: column;
  justify-content: space-evenly;
}

.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0 4mm;
  align-items: baseline;
  color: var(--ink-soft);
  font-size: 9pt;

  strong {
    color: var(--ink);
    font-size: 17pt;
    line-height: 1.1;
  }
}

.arrays .head {
  flex-direction: column;
  font-size: 11pt;

  strong {
    font-size: 30pt;
  }
}

.animals {
  --tallest: 16mm;
  /* Seven animals must fit as well as three. Each is 3/4 as wide as it is high, and the signs and gaps take 16 mm. */
  --animal-height: min(var(--tallest), (100cqw - 16mm) / var(--digits) * 4 / 3);
  display: flex;
  gap: 1.5mm;
  align-items: center;
  color: var(--teal);
  font-size: 16pt;
  font-weight: bold;
}

.a4 .animals {
  --tallest: 20mm;
}

.story {
  font-size: 9.5pt;
  line-height: 1.2;
}

li > .array {
  gap: 0.25em;
  font-size: 8pt;
}
</style>
