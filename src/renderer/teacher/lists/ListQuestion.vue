<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import { computed } from 'vue'
import { readList } from '../../../core/roster/list/read-list'
import { NAME_ORDERS } from '../../../core/roster/names'
import AppButton from '../../ui/AppButton.vue'
import type { ListDraft } from './list-draft'

/** The first thing that the list leaves open. Nothing is added until it is answered. */
const { draft } = defineProps<{ draft: ListDraft }>()

const question = computed(() => {
  if (draft.reading.students.length === 0) return null
  return draft.reading.questions[0] ?? (draft.destination ? null : 'destination')
})

const readings = computed(() =>
  NAME_ORDERS.map((nameOrder) => {
    const { students } = readList(draft.sheets, { ...draft.choices, nameOrder })
    return { nameOrder, example: students.find(({ family }) => family) ?? students[0] }
  }),
)
</script>

<template>
  <div v-if="question" class="banner">
    <CircleHelp aria-hidden="true" />
    <p>{{ $t(`lists.questions.${question}`, { n: draft.classNames.length }) }}</p>
    <template v-if="question === 'nameOrder'">
      <AppButton v-for="{ nameOrder, example } in readings" :key="nameOrder" @click="draft.choose({ nameOrder })">
        <span class="one-line">{{ example?.given }}</span>
      </AppButton>
    </template>
    <AppButton v-else-if="question === 'columns'" @click="draft.choose({ columns: draft.reading.shape?.columns })">
      {{ $t('lists.columnsAreRight') }}
    </AppButton>
    <AppButton v-else @click="draft.sendTo('own')">{{ $t('lists.addAllClasses') }}</AppButton>
  </div>
</template>

<style scoped>
span {
  max-width: 12rem;
  line-height: 1.5;
}
</style>
