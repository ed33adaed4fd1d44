<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { FoundSheet } from '../../../api/paper'
import type { SchoolClass } from '../../../api/records'
import { touched } from '../../../core/paper/marks'
import { vFocus } from '../../ui/focus'
import CodeFinder from './CodeFinder.vue'
import { usePaperLinks } from './links'
import { useMarkingKeys } from './marking-keys'
import { useMarkingSession } from './marking-session'
import MarkingDone from './MarkingDone.vue'
import MarkingPile from './MarkingPile.vue'
import MarkingSheet from './MarkingSheet.vue'
import MarkingTools from './MarkingTools.vue'
import PaperHeading from './PaperHeading.vue'
import { setTitle } from './wording'

const { setId } = defineProps<{ schoolClass: SchoolClass; setId: string }>()

const [route, router] = [useRoute(), useRouter()]
const linkTo = usePaperLinks()
const inHand = useTemplateRef('inHand')
const session = useMarkingSession()
const { set, sheets, sheet, marking, news, failure, nameOn } = session

useMarkingKeys(session)
watch(
  () => setId,
  () => session.open(setId, route.query.sheetId),
  { immediate: true },
)

/** So that the next Enter saves the sheet, and does not press again whatever was clicked. */
function focusSheet() {
  inHand.value?.focus({ preventScroll: true })
}

watch(marking, () => inHand.value?.contains(document.activeElement) || focusSheet(), { flush: 'post' })
watch(() => sheet.value?.id, focusSheet, { flush: 'post' })

function show({ sheetId, ...params }: FoundSheet) {
  if (params.setId === setId) session.open(setId, sheetId)
  else void router.push(linkTo('paper-mark', params, { sheetId }))
}
</script>

<template>
  <div class="stack">
    <PaperHeading :title="set ? setTitle(set) : $t('worksheet.title')">
      <CodeFinder :class-id="schoolClass.id" @found="show" @left="focusSheet" />
    </PaperHeading>
    <p v-if="failure" class="box warning" role="alert">{{ failure }}</p>
    <div v-if="set" class="marking">
      <MarkingPile class="pile" :sheets :in-hand="sheet" :name-on @choose="session.goTo" />
      <section
        ref="inHand"
        v-focus
        class="stack"
        :class="{ done: !sheet }"
        tabindex="-1"
        :aria-label="$t('marking.sheet')"
      >
        <MarkingSheet
          v-if="sheet"
          :key="sheet.id"
          :sheet
          :marking
          :name="nameOn(sheet)"
          @touch="(index) => session.edit((before) => touched(before, index))"
        />
        <MarkingDone v-else :sheets />
        <p class="quiet" role="status">{{ news }}</p>
      </section>
      <MarkingTools v-if="sheet" :session :sheet @used="focusSheet" />
    </div>
  </div>
</template>

<style scoped>
.marking {
  display: grid;
  grid-template-columns: 13rem minmax(0, 1fr) 14.2rem;
  gap: var(--space-3);
  align-items: start;
}

.done {
  grid-column-end: span 2;
}

@media (width < 1240px) {
  .marking {
    grid-template-columns: minmax(0, 1fr) 14.2rem;
  }

  .pile {
    grid-area: 2 / 1 / auto / -1;
  }
}
</style>
