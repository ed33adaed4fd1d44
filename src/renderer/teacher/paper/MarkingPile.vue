<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { Sheet } from '../../../api/paper'
import { responsesOn, tallyOf } from '../../../core/paper/marks'
import { t } from '../../locales'
import { scoreText } from '../../locales/format'

/** The sheets in register order, and how far each has got. */
const { inHand } = defineProps<{ sheets: Sheet[]; inHand: Sheet | undefined; nameOn: (sheet: Sheet) => string }>()
const emit = defineEmits<{ choose: [sheetId: string] }>()

const list = useTemplateRef('list')

function stateOf({ draft, marked, isSkipped, questions }: Sheet): string {
  if (draft) return t('marking.begun')
  if (!marked) return isSkipped ? t('marking.skipped') : ''
  const { right, wrong } = tallyOf(responsesOn(questions, marked.marks))
  return scoreText({ right, outOf: right + wrong })
}

// Only the list moves: `scrollIntoView` would move the sheet under the teacher's hand too.
watch(
  [() => inHand?.id, list],
  () => {
    const row = list.value?.querySelector<HTMLElement>('[aria-current="true"]')
    if (row) list.value?.scrollTo({ top: row.offsetTop - list.value.clientHeight / 2 })
  },
  { flush: 'post' },
)
</script>

<template>
  <ol ref="list" class="box" :aria-label="$t('marking.pile')">
    <li v-for="sheet in sheets" :key="sheet.id">
      <button type="button" :aria-current="sheet.id === inHand?.id" @click="emit('choose', sheet.id)">
        <span class="whole-name">{{ nameOn(sheet) }}</span>
        <span class="state" :class="{ begun: sheet.draft }">{{ stateOf(sheet) }}</span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
ol.box {
  position: relative;
  max-height: calc(100vh - 15.5rem);
  padding: var(--space-1);
  overflow-y: auto;
}

button {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  justify-content: space-between;
  width: 100%;
  min-height: 2rem;
  padding: 0 var(--space-2);
  border-radius: var(--radius-s);
  font-size: var(--text-s);
  outline-offset: -0.2rem;

  &:hover {
    background: var(--teal-pale);
  }

  &[aria-current='true'] {
    background: var(--teal-pale);
    box-shadow: inset 0.2rem 0 var(--teal);
    font-weight: bold;
  }
}

.state {
  flex: none;
  color: var(--ink-soft);
  font-size: var(--text-xs);

  &.begun {
    color: var(--berry);
    font-weight: bold;
  }
}
</style>
