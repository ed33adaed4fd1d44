<script setup lang="ts">
import type { SchoolClass } from '../../../api/records'
import type { Paper } from '../../../api/settings'
import type { Student } from '../../../core/roster/student'
import { fullLabel } from '../../locales/format'
import PaperSheet from '../PaperSheet.vue'
import SheetHeading from '../SheetHeading.vue'
import { fitted } from '../text-fit'

const { schoolClass } = defineProps<{ paper: Paper; schoolClass: SchoolClass; rows: Student[] }>()

const QUESTIONS = 12
const NAME_BOX = { widthMm: 55, heightMm: 5.3, mostPoints: 10.5 }

const nameOf = (student: Student) => fullLabel(student, schoolClass.students)
</script>

<template>
  <PaperSheet :paper :is-sample="schoolClass.isSample">
    <SheetHeading :kind="$t('lesson.tally.title')" :title="schoolClass.name" :lines="[$t('lesson.tally.how')]" />
    <table>
      <thead>
        <tr>
          <th class="name" scope="col">{{ $t('lesson.tally.name') }}</th>
          <th v-for="number in QUESTIONS" :key="number" scope="col">{{ number }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="student in rows" :key="student.id">
          <th class="name whole-name" scope="row" :style="fitted(nameOf(student), NAME_BOX, 1).style">
            {{ nameOf(student) }}
          </th>
          <td v-for="number in QUESTIONS" :key="number" />
        </tr>
      </tbody>
    </table>
  </PaperSheet>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th,
td {
  height: 5.6mm;
  padding: 0;
  border: 0.2mm solid var(--line-strong);
}

.name {
  width: 60mm;
  padding-inline: 2mm;
  text-align: start;
}

tbody th {
  font-weight: normal;
}

tbody tr:nth-child(odd) {
  background: var(--desk);
}
</style>
