<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass } from '../../api/records'
import { listText, shortLabel } from '../locales/format'
import AppButton from '../ui/AppButton.vue'
import { useSchool } from '../ui/stores/school'

/** The deck's switch does not reach a child's own set, so this names those children and offers to bring them along. */
const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const school = useSchool()
const withDivision = computed(() => schoolClass.deck.withDivision ?? false)
const others = computed(() =>
  schoolClass.students.flatMap((student) =>
    student.ownSet && (student.ownSet.withDivision ?? false) !== withDivision.value
      ? { student, ownSet: student.ownSet }
      : [],
  ),
)
const names = computed(() => listText(others.value.map(({ student }) => shortLabel(student, schoolClass.students))))
const state = computed(() => (withDivision.value ? 'without' : 'with'))

const bringAlong = () =>
  school.change(
    'progress.moveOn',
    others.value.map(({ student, ownSet }) => ({
      studentId: student.id,
      ownSet: { ...ownSet, withDivision: withDivision.value },
    })),
  )
</script>

<template>
  <p v-if="others.length > 0" class="banner row">
    {{ $t(`division.ownSets.${state}`, { names }, others.length) }}
    <AppButton class="push" @click="bringAlong">{{ $t(`division.ownSets.${state}Action`) }}</AppButton>
  </p>
</template>
