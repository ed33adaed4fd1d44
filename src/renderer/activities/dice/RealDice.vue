<script setup lang="ts">
import { Eye, Play } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { diceSetOf, type DiceOptions } from '../../../core/dice/game'
import { arrangeRoll, targetOf, type Roll } from '../../../core/dice/roll'
import { closestApproach } from '../../../core/dice/senior'
import { waysToMake } from '../../../core/dice/solver'
import { sumText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { equationText } from './wording'

/** A roll made with real dice, to be refereed if there is an `onPlay`, or just to see its ways. */
const { options, onPlay = undefined } = defineProps<{ options: DiceOptions; onPlay?: (roll: Roll) => void }>()

const set = diceSetOf(options)
const typed = ref<Roll>({ target: set.target.map(() => 0), scoring: set.scoring.map(() => 0) })
const isShowingWays = ref(false)

const isComplete = computed(() => ![...typed.value.target, ...typed.value.scoring].includes(0))
const roll = computed(() => arrangeRoll(set, typed.value))
const ways = computed(() => (roll.value ? waysToMake(targetOf(roll.value), roll.value.scoring, options.multiply) : []))

watch(roll, () => (isShowingWays.value = false))

/** A digit fills a die and moves on to the next, so a roll is typed as it is read out. */
function typeDie(event: KeyboardEvent, place: number) {
  if (!/^[1-6]$/.test(event.key)) return
  event.preventDefault()
  typed.value.scoring[place] = Number(event.key)
  const next = (event.target as Element).nextElementSibling
  if (next instanceof HTMLElement) next.focus()
}
</script>

<template>
  <AppDialog :title="$t('dice.real.title')" width="46rem" large>
    <div class="roll">
      <fieldset>
        <legend>{{ set.target.length > 1 ? $t('dice.real.targets') : $t('dice.real.target') }}</legend>
        <select
          v-for="(sides, place) in set.target"
          :key="place"
          v-model="typed.target[place]"
          class="target"
          :aria-label="$t('dice.real.targetNumber', { n: place + 1 })"
        >
          <option v-for="face in sides" :key="face" :value="face">{{ face }}</option>
        </select>
      </fieldset>
      <fieldset>
        <legend>{{ $t('dice.real.dice') }}</legend>
        <select
          v-for="(_, place) in set.scoring"
          :key="place"
          v-model="typed.scoring[place]"
          :aria-label="$t('dice.real.dieNumber', { n: place + 1 })"
          @keydown="typeDie($event, place)"
        >
          <option v-for="face in 6" :key="face" :value="face">{{ face }}</option>
        </select>
      </fieldset>
    </div>
    <p v-if="isComplete && !roll" class="warning" role="alert">{{ $t('dice.real.impossible') }}</p>
    <div class="row">
      <AppButton v-if="onPlay" large tone="primary" :icon="Play" :disabled="!roll" @click="roll && onPlay(roll)">{{
        $t('dice.real.play')
      }}</AppButton>
      <AppButton large :icon="Eye" :disabled="!roll" @click="isShowingWays = true">{{
        $t('dice.real.showWays')
      }}</AppButton>
    </div>

    <template v-if="roll && isShowingWays">
      <h3 v-if="options.mode === 'senior'" role="status">
        {{
          $t('dice.real.closest', {
            target: targetOf(roll),
            equation: equationText(closestApproach(targetOf(roll), roll.scoring).sum),
          })
        }}
      </h3>
      <template v-else>
        <h3 role="status">{{ $t('dice.real.ways', { n: ways.length, target: targetOf(roll) }, ways.length) }}</h3>
        <ul v-if="ways.length > 0" tabindex="0" :aria-label="$t('dice.real.showWays')">
          <li v-for="{ sum } in ways" :key="sum">{{ sumText(sum) }}</li>
        </ul>
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
.roll {
  display: flex;
  gap: var(--space-6);
}

legend {
  padding: 0;
  font-weight: bold;
}

select {
  width: 5rem;
  height: 4rem;
  margin-inline-end: var(--space-2);
  padding-inline: var(--space-2);
  border-radius: var(--radius-m);
  font-size: var(--text-xl);
  font-weight: bold;
}

.target {
  background: #fff1df;
}

h3 {
  font-size: var(--text-l);
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  max-height: 14rem;
  padding-block: var(--space-1);
  overflow-y: auto;
}

li {
  padding: 0 var(--space-3);
  border-radius: var(--radius-pill);
  background: var(--teal-pale);
  font-size: var(--text-l);
}
</style>
