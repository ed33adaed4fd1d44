<script setup lang="ts">
import { computed } from 'vue'
import { OPERATIONS } from '../../../core/facts/fact'
import { call } from '../../bridge'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useLoaded } from '../../ui/loaded'
import { useResultsFilter } from '../../ui/stores/results-filter'
import { useSchool } from '../../ui/stores/school'

/** Turns the figures from multiplication to division. A class that has never had division is not offered it. */
const { classId } = defineProps<{ classId: string }>()

const filters = useResultsFilter()
const school = useSchool()
const operation = computed({
  get: () => filters.filterOf(classId).operation ?? 'multiply',
  set: (chosen) => filters.narrow(classId, { operation: chosen }),
})

const hasDivided = useLoaded(() => call('progress.hasDivided', { classId }))
const isSwitchedOn = computed(() => {
  const { deck, students = [] } = school.classWithId(classId) ?? {}
  return students.some(({ ownSet }) => (ownSet ?? deck)?.withDivision)
})
</script>

<template>
  <ChoiceGroup
    v-if="isSwitchedOn || hasDivided || operation === 'divide'"
    v-model="operation"
    :label="$t('division.operation')"
    :choices="OPERATIONS"
    :label-of="(one) => $t(`division.operations.${one}`)"
  />
</template>
