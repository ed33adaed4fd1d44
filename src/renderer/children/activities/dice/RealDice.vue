<script setup lang="ts">
import { Eye, Play } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { diceSetOf, type DiceOptions } from '../../../../core/games/dice/game'
import { isPlayable, ORDINARY_SIDES, targetOf, type Roll } from '../../../../core/games/dice/roll'
import { closestApproach } from '../../../../core/games/dice/senior'
import { waysToMake } from '../../../../core/games/dice/solver'
import { digitOf } from '../../../../core/keys'
import { sumText } from '../../../locales/format'
import AppButton from '../../../ui/AppButton.vue'
import AppDialog from '../../../ui/AppDialog.vue'
import { equationText } from './wording'

/** A roll made with real dice, to be refereed if there is an `onPlay`, or just to see its ways. */
const { options, onPlay = undefined } = defineProps<{ options: DiceOptions; onPlay?: (roll: Roll) => void }>()

const set = diceSetOf(options)
const typed = ref<Roll>({ target: set.target.map(() => 0), scoring: set.scoring.map(() => 0) })
const isShowingWays = ref(false)
/** The sides of a die that cannot show the number that was just typed. */
const refusedBy = ref<number | null>(null)
let targetAfterOne: number | null = null

const roll = computed(() => {
  const { target, scoring } = typed.value
  return isPlayable(set, typed.value) ? { target: [...target], scoring: [...scoring] } : null
})
const ways = computed(() => (roll.value ? waysToMake(targetOf(roll.value), roll.value.scoring, options.multiply) : []))

watch(roll, () => (isShowingWays.value = false))

/** A 1 and the digit after it are one number. */
function typeTarget(event: KeyboardEvent, place: number, sides: number) {
  const digit = digitOf(event)
  const face = Number(digit) + (targetAfterOne === place ? 10 : 0)
  if (event.key !== 'Shift') targetAfterOne = face === 1 ? place : null
  if (digit !== null) fill(event, typed.value.target, place, face, sides)
}

function fill(event: KeyboardEvent, dice: number[], place: number, face: number, sides: number): boolean {
  event.preventDefault()
  const isFace = face >= 1 && face <= sides
  refusedBy.value = isFace ? null : sides
  dice[place] = isFace ? face : 0
  return isFace
}

/** A digit fills a die and moves on to the next, so a roll is typed as it is read out. */
function typeDie(event: KeyboardEvent, place: number) {
  const digit = digitOf(event)
  if (digit === null || !fill(event, typed.value.scoring, place, Number(digit), ORDINARY_SIDES)) return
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
          @keydown="typeTarget($event, place, sides)"
          @blur="targetAfterOne = null"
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
          <option v-for="face in ORDINARY_SIDES" :key="face" :value="face">{{ face }}</option>
        </select>
      </fieldset>
    </div>
    <p v-if="refusedBy && !roll" class="warning" role="alert">{{ $t('dice.real.noSuchFace', { sides: refusedBy }) }}</p>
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
