<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import type { Sheet } from '../../../api/paper'
import { letterOf, responsesOn, stoppedAt, tallyOf } from '../../../core/paper/marks'
import { t } from '../../locales'
import AppButton from '../../ui/AppButton.vue'
import NumberPad from '../../ui/NumberPad.vue'
import type { MarkingSession } from './marking-session'
import { tallyText } from './wording'

const { session, sheet } = defineProps<{ session: MarkingSession; sheet: Sheet }>()
const emit = defineEmits<{ used: [] }>()

const { marking, day, chosenDay, wasFirst, set } = session

const current = computed(() => marking.value.current)
const firstBlank = computed(() => stoppedAt(marking.value))
const keys = computed(() => [
  [t('marking.keys.letters', { last: letterOf(sheet.questions.length - 1) }), t('marking.keys.touch')],
  [t('marking.keys.digits'), t('marking.keys.type')],
  [t('marking.keys.arrows'), t('marking.keys.turn')],
  [t('marking.keys.slash'), t('marking.keys.find')],
])

/** The second half of a double click would fall on the next child's sheet. */
function press(event: MouseEvent, action: () => void) {
  if (event.detail <= 1) action()
  emit('used')
}

function chooseDay({ target }: Event) {
  if (target instanceof HTMLInputElement && target.value !== '') chosenDay.value = target.value
}
</script>

<template>
  <div class="stack tools">
    <strong>{{ tallyText(tallyOf(responsesOn(sheet.questions, marking.marks))) }}</strong>
    <AppButton tone="primary" :icon="Check" aria-keyshortcuts="Enter" @click="press($event, session.save)">
      {{ $t('marking.save') }}<kbd aria-hidden="true">{{ $t('marking.keys.enter') }}</kbd>
    </AppButton>
    <AppButton v-if="sheet.marked" @click="press($event, session.unmark)">{{ $t('marking.unmark') }}</AppButton>
    <AppButton v-else aria-keyshortcuts="-" @click="press($event, session.skip)">
      {{ $t('marking.skip') }}<kbd aria-hidden="true">{{ $t('marking.keys.minus') }}</kbd>
    </AppButton>
    <label class="row day">
      {{ $t('marking.day') }}
      <input
        type="date"
        :value="day"
        :min="set?.days.first"
        :max="set?.days.last"
        @change="chooseDay"
        @keydown.enter.prevent="emit('used')"
      />
    </label>
    <select v-model="wasFirst" :aria-label="$t('marking.place.name')" @keydown.enter.prevent="emit('used')">
      <option :value="false">{{ $t('marking.place.last') }}</option>
      <option :value="true">{{ $t('marking.place.first') }}</option>
    </select>
    <template v-if="current !== null">
      <p class="quiet">{{ $t('marking.whatWasWritten', { letter: letterOf(current) }) }}</p>
      <NumberPad @press="session.type" />
      <AppButton v-if="firstBlank !== null" aria-keyshortcuts="End" @click="press($event, session.blankTheRest)">
        {{ $t('marking.blankFrom', { letter: letterOf(firstBlank) }) }}
        <kbd aria-hidden="true">{{ $t('marking.keys.end') }}</kbd>
      </AppButton>
    </template>
    <dl v-else class="quiet">
      <template v-for="[key, meaning] in keys" :key>
        <dt>
          <kbd>{{ key }}</kbd>
        </dt>
        <dd>{{ meaning }}</dd>
      </template>
    </dl>
  </div>
</template>

<style scoped>
.tools {
  gap: var(--space-2);
}

kbd {
  padding: 0 0.35em;
  border: 1px solid;
  border-radius: 0.3em;
  font: inherit;
  font-size: var(--text-xs);
  white-space: nowrap;
}

.day {
  font-size: var(--text-s);
  font-weight: bold;

  input {
    flex: 1;
    min-height: 2.2rem;
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-s);
    font-weight: normal;
  }
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-2);
  margin-top: var(--space-2);
}
</style>
