<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass } from '../../../api/records'
import type { FactKey } from '../../../core/facts/fact'
import { classFactsOf } from '../../../core/learning/class-figures'
import { BANDS, noBands } from '../../../core/learning/fact-state'
import { call } from '../../bridge'
import { equationText } from '../../locales/format'
import BandBar from '../../ui/progress/BandBar.vue'
import ClassGrid from '../../ui/progress/ClassGrid.vue'
import ProgressGrid from '../../ui/progress/ProgressGrid.vue'
import { useLoaded } from '../../ui/loaded'
import { useDesk } from './desk-context'

/** A child's grid or the class's, from the answers up to the end of one day. */
const { schoolClass, studentId, day } = defineProps<{
  schoolClass: SchoolClass
  studentId: string | null
  day: string | null
}>()

const desk = useDesk()
const filter = computed(() => ({ ...desk.filter.value, to: day }))
const rows = useLoaded(() => call('progress.ofClass', { classId: schoolClass.id, studentId, filter: filter.value }))

const bands = computed(() => {
  const counts = noBands()
  for (const { progress } of rows.value ?? []) for (const band of BANDS) counts[band] += progress.bands[band]
  return counts
})

function open(fact: FactKey) {
  const studentIds = rows.value?.map(({ student }) => student.id) ?? []
  desk.showAnswers(equationText(fact), { studentIds, facts: [fact], filter: filter.value })
}
</script>

<template>
  <template v-if="rows?.[0]">
    <ProgressGrid v-if="studentId" :progress="rows[0].progress" @open="open" />
    <ClassGrid v-else :facts="classFactsOf(rows)" @open="open" />
    <BandBar :counts="bands" />
  </template>
</template>
