<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import { computed } from 'vue'
import { BLANK_CLASSES, columnLetters, type ClassDoubt } from '../../../core/roster/list/list'
import { readList } from '../../../core/roster/list/read-list'
import { NAME_ORDERS } from '../../../core/roster/names'
import { t } from '../../locales'
import { isolated, listText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import EncodingQuestion from './EncodingQuestion.vue'
import type { ListDraft } from './list-draft'

/** The first thing that the list leaves open. Nothing is added until it is answered. */
const { draft } = defineProps<{ draft: ListDraft }>()

const CLASSES_ON_A_BUTTON = 3

const doubt = computed(() => draft.reading.doubts[0])
const ofClasses = computed(() => (doubt.value && 'offers' in doubt.value ? doubt.value : null))

function some(names: readonly string[]): string {
  const shown = names.slice(0, CLASSES_ON_A_BUTTON).map(isolated)
  return listText(names.length > CLASSES_ON_A_BUTTON ? [...shown, t('lists.others')] : shown)
}

const text = computed(() => {
  const { column = 0, examples = [] } = ofClasses.value ?? {}
  const name = isolated(draft.reading.students[0]?.given ?? '')
  const values = { n: draft.classNames.length, letters: columnLetters(column), examples: some(examples), name }
  return t(`lists.questions.${draft.question}`, values)
})

const offerLabel = ({ classes }: ClassDoubt['offers'][number]) =>
  classes.length > 0 ? t('lists.offer', { names: some(classes) }, classes.length) : t('lists.oneClass')

const readings = computed(() =>
  NAME_ORDERS.map((nameOrder) => {
    const { students } = readList(draft.sheets, { ...draft.choices, nameOrder })
    return { nameOrder, example: students.find(({ family }) => family) ?? students[0] }
  }),
)

/** The next question appears under the pointer, and a double click must not answer it. */
function ignoreSecondClick(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation()
}
</script>

<template>
  <div class="banner" @click.capture="ignoreSecondClick">
    <CircleHelp aria-hidden="true" />
    <EncodingQuestion
      v-if="draft.question === 'encoding'"
      class="body"
      :encoding="draft.file?.encoding?.taken"
      :names="draft.file?.encoding?.fits ? draft.accentedNames : null"
      @choose="draft.chooseEncoding"
      @accept="draft.acceptEncoding"
    />
    <div v-else-if="ofClasses" class="body">
      <p>{{ text }}</p>
      <div class="row">
        <AppButton v-for="(offer, index) in ofClasses.offers" :key="index" @click="draft.chooseColumns(offer.columns)">
          <span class="one-line offer">{{ offerLabel(offer) }}</span>
        </AppButton>
        <AppButton
          v-for="blankClass in ofClasses.question === 'classGaps' ? BLANK_CLASSES : []"
          :key="blankClass"
          @click="draft.choose({ blankClass })"
        >
          {{ $t(`lists.blankClass.${blankClass}`) }}
        </AppButton>
      </div>
    </div>
    <template v-else>
      <p>{{ text }}</p>
      <template v-if="draft.question === 'nameOrder'">
        <AppButton v-for="{ nameOrder, example } in readings" :key="nameOrder" @click="draft.choose({ nameOrder })">
          <span class="one-line">{{ example?.given }}</span>
        </AppButton>
      </template>
      <AppButton v-else-if="doubt" @click="draft.accept(doubt.question)">
        {{ $t(doubt.question === 'familyOnly' ? 'lists.useAnyway' : 'lists.columnsAreRight') }}
      </AppButton>
      <AppButton v-else @click="draft.sendTo('own')">{{ $t('lists.addAllClasses') }}</AppButton>
    </template>
  </div>
</template>

<style scoped>
.banner > svg {
  flex: none;
}

.body {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  padding-block: var(--space-1);
}

span {
  max-width: 12rem;
  line-height: 1.5;

  &.offer {
    max-width: 20rem;
  }
}
</style>
