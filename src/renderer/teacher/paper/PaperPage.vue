<script setup lang="ts">
import { Shuffle } from '@lucide/vue'
import { computed, reactive, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Lesson } from '../../../api/lessons'
import type { SetEntry } from '../../../api/paper'
import type { SchoolClass } from '../../../api/records'
import { factsIn } from '../../../core/facts/fact-set'
import { QUESTION_COUNTS } from '../../../core/paper/questions'
import { call } from '../../bridge'
import { factsNamed } from '../../ui/fact-query'
import { newSeed } from '../../ui/seed'
import ChildChoice from '../../print/ChildChoice.vue'
import PrintPanel from '../../print/PrintPanel.vue'
import NoStudentsYet from '../NoStudentsYet.vue'
import AppButton from '../../ui/AppButton.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import CodeFinder from './CodeFinder.vue'
import FactChoice from './FactChoice.vue'
import LayoutChoice from './LayoutChoice.vue'
import { usePaperLinks } from './links'
import PaperHeading from './PaperHeading.vue'
import SetList from './SetList.vue'
import { usualLayout, usualRecipe, worksheets } from '../../print/worksheets/worksheets'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const [route, router] = [useRoute(), useRouter()]
const linkTo = usePaperLinks()
const top = useTemplateRef('top')
const panel = useTemplateRef('panel')
const recipe = reactive(usualRecipe())
const layout = reactive(usualLayout())
const ticked = ref<string[] | null>(null)
const sets = shallowRef<SetEntry[]>([])
const lesson = shallowRef<Lesson | null>(null)

const offered = computed(() => [
  ...new Set(schoolClass.students.flatMap(({ ownSet }) => factsIn(ownSet ?? schoolClass.deck))),
])

watch(
  () => String(route.query.facts ?? ''),
  (named) => {
    recipe.focus = [...new Set(factsNamed(named))]
    recipe.keepsToSets = route.query.within === 'sets'
    recipe.isNextWeek = route.query.week === 'next'
    recipe.count = QUESTION_COUNTS.find((count) => String(count) === route.query.count) ?? recipe.count
  },
  { immediate: true },
)

watch(
  [() => String(route.query.studentIds ?? ''), lesson],
  ([named, open]) => {
    const wanted = schoolClass.students
      .map(({ id }) => id)
      .filter((id) => (named === '' || named.split(',').includes(id)) && !open?.absentIds.includes(id))
    ticked.value = wanted.length < schoolClass.students.length ? wanted : null
  },
  { immediate: true },
)

async function loadSets() {
  sets.value = await call('paper.sets', { classId: schoolClass.id })
}

async function showPrinted() {
  await loadSets()
  top.value?.scrollIntoView({ block: 'nearest' })
}

/** A link with `print` goes straight on to the printer's dialog, and only once. */
async function open() {
  ;[lesson.value] = await Promise.all([call('lessons.open', { classId: schoolClass.id }), loadSets()])
  const { print, ...query } = route.query
  if (!print) return
  await router.replace({ query })
  panel.value?.print()
}
void open()
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else class="stack">
    <div ref="top" class="stack">
      <PaperHeading :title="sets.length > 0 ? $t('paper.printed') : $t('paper.new')">
        <p v-if="sets.length === 0" class="quiet">{{ $t('paper.howItWorks') }}</p>
        <CodeFinder
          v-else
          :class-id="schoolClass.id"
          @found="({ sheetId, ...params }) => $router.push(linkTo('paper-mark', params, { sheetId }))"
        />
      </PaperHeading>
      <template v-if="sets.length > 0">
        <SetList :sets :lesson-id="lesson?.id ?? null" @changed="loadSets" />
        <h2>{{ $t('paper.new') }}</h2>
      </template>
    </div>
    <PrintPanel
      ref="panel"
      :printout="worksheets"
      :school-class
      :student-ids="ticked"
      :options="{ ...layout, recipe }"
      @printed="showPrinted"
    >
      <ChoiceGroup
        v-model="recipe.isShared"
        wide
        :label="$t('paper.kind')"
        :choices="[false, true]"
        :label-of="(isShared) => (isShared ? $t('paper.shared') : $t('paper.own'))"
      />
      <ChildChoice v-model="ticked" :students="schoolClass.students" />
      <div class="field">
        {{ $t('paper.questions') }}
        <ChoiceGroup
          v-model="recipe.count"
          wide
          :label="$t('paper.questions')"
          :choices="QUESTION_COUNTS"
          :label-of="String"
        />
      </div>
      <FactChoice
        v-model="recipe.focus"
        v-model:is-next-week="recipe.isNextWeek"
        :class-id="schoolClass.id"
        :offered
        :keeps-to-sets="recipe.keepsToSets"
      />
      <AppSwitch
        v-model="recipe.withMissingNumbers"
        :label="$t('paper.missingNumbers')"
        :note="$t('paper.missingNumbersNote')"
      />
      <AppButton :icon="Shuffle" @click="recipe.seed = newSeed()">{{ $t('paper.otherQuestions') }}</AppButton>
      <LayoutChoice v-model:parts="layout.parts" v-model:is-one-copy="layout.isOneCopy" :is-shared="recipe.isShared" />
    </PrintPanel>
  </div>
</template>
