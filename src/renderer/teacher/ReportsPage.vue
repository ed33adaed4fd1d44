<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { SchoolClass } from '../../api/records'
import { printoutOfKind } from '../print/catalogue'
import PrintoutChoices from '../print/PrintoutChoices.vue'
import PrintoutGallery from '../print/PrintoutGallery.vue'
import { useResultsFilter } from '../ui/stores/results-filter'
import AppButton from '../ui/AppButton.vue'
import { vFocus } from '../ui/focus'
import NoStudentsYet from './NoStudentsYet.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const route = useRoute()
const filters = useResultsFilter()

/** A link that names one child and no printout means that child's report. */
const printout = computed(() => {
  const named = printoutOfKind(route.query.kind ?? (route.query.studentId && 'students'))
  return named?.shelf && !named.shelf.route ? named : undefined
})

const ticked = ref<string[] | null>(null)
watch(
  () => String(route.query.studentIds ?? route.query.studentId ?? ''),
  (named) => {
    const ids = schoolClass.students.map(({ id }) => id)
    ticked.value = named ? ids.filter((id) => named.split(',').includes(id)) : null
  },
  { immediate: true },
)
</script>

<template>
  <NoStudentsYet v-if="schoolClass.students.length === 0" />
  <div v-else-if="printout" class="stack">
    <header class="row page-heading">
      <AppButton :icon="ArrowLeft" @click="$router.push({ query: { studentIds: ticked?.join() || undefined } })">{{
        $t('reports.all')
      }}</AppButton>
      <h2 :key="printout.kind" v-focus tabindex="-1">{{ printout.title() }}</h2>
      <p class="quiet">{{ printout.shelf?.about() }}</p>
    </header>
    <p v-if="filters.isNarrowed(schoolClass.id)" class="banner">{{ $t('filter.notOnPaper') }}</p>
    <PrintoutChoices :key="printout.kind" v-model="ticked" :printout :school-class />
  </div>
  <PrintoutGallery v-else :school-class />
</template>
