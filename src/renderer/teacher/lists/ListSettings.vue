<script setup lang="ts">
import { computed } from 'vue'
import { columnLetters, type ChosenColumns, type Shape } from '../../../core/roster/list/list'
import { t } from '../../locales'
import EncodingChoice from './EncodingChoice.vue'
import type { Destination, ListDraft } from './list-draft'

/** The sheet and columns that are read, and where the children go. */
const { draft, shape } = defineProps<{ draft: ListDraft; shape: Shape }>()

const parts = computed((): (keyof ChosenColumns)[] => {
  if (shape.labels.length < 2) return []
  const hasRoomForSection =
    shape.columns.class !== null && shape.labels.length > (shape.columns.family === null ? 2 : 3)
  return hasRoomForSection ? ['given', 'family', 'class', 'section'] : ['given', 'family', 'class']
})

const sheet = computed({ get: () => draft.choices.sheet, set: draft.chooseSheet })
const destination = computed({ get: () => draft.destination, set: (next) => next && draft.sendTo(next) })
const sheetNames = computed(() => draft.sheets.filter(({ lines }) => lines.length > 0).map(({ name }) => name))
const destinations = computed((): [Destination, string][] => [
  ['here', t('lists.into.here')],
  ['own', t('lists.into.own', { name: draft.classNames[0] }, draft.classNames.length)],
  ...(draft.classNames.length > 1 ? draft.classNames : []).map((name): [Destination, string] => [
    `only:${name}`,
    t('lists.into.only', { name }),
  ]),
])

function setColumn(part: keyof ChosenColumns, { target }: Event) {
  const { value } = target as HTMLSelectElement
  const columns = { ...shape.columns, [part]: value === '' ? null : Number(value) }
  if (part === 'class' || part === 'section') {
    const isWhole = columns.class === null || columns.section === columns.class
    return draft.chooseColumns({ class: columns.class, section: isWhole ? null : columns.section })
  }
  // One column cannot be both halves, so the halves change places.
  if (columns.given === columns.family) {
    columns.given = shape.columns.family ?? columns.given
    columns.family = shape.columns.family === null ? null : shape.columns.given
  }
  draft.choose({ nameOrder: undefined })
  draft.chooseColumns({ given: columns.given, family: columns.family })
}
</script>

<template>
  <div class="settings">
    <label v-if="sheetNames.length > 1">
      {{ $t('lists.sheet') }}
      <select v-model="sheet">
        <option :value="undefined">{{ sheet ? $t('lists.findSheet') : draft.reading.sheetsRead.join(', ') }}</option>
        <option v-for="name in sheetNames" :key="name" :value="name">{{ $t('lists.onlySheet', { name }) }}</option>
      </select>
    </label>
    <label v-if="draft.file?.encoding && draft.question !== 'encoding'">
      {{ $t('lists.encoding.label') }}
      <EncodingChoice :encoding="draft.file.encoding.taken" @choose="draft.chooseEncoding" />
    </label>
    <label v-for="part in parts" :key="part">
      {{ $t(`lists.columns.${part === 'given' && shape.columns.family === null ? 'whole' : part}`) }}
      <select :value="shape.columns[part] ?? ''" @change="setColumn(part, $event)">
        <option v-if="part !== 'given'" value="">{{ $t('lists.noColumn') }}</option>
        <option v-for="(label, column) in shape.labels" :key="column" :value="column">
          {{ $t('lists.column', { letters: columnLetters(column), label }) }}
        </option>
      </select>
    </label>
    <label v-if="draft.classNames.length > 0">
      {{ $t('lists.into.label') }}
      <select v-model="destination">
        <option v-if="!destination" :value="null" disabled>{{ $t('lists.into.choose') }}</option>
        <option v-for="[value, label] in destinations" :key="value" :value>{{ label }}</option>
      </select>
    </label>
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-2) var(--space-3);
}

label {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  font-size: var(--text-s);
  font-weight: bold;
}

select {
  text-overflow: ellipsis;
}
</style>
