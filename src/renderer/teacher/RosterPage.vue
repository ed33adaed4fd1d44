<script setup lang="ts">
import { ArrowRightLeft, Pencil, Plus, Trash2, Undo2, UserMinus } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import type { SchoolClass } from '../../api/records'
import { factsIn } from '../../core/facts/fact-set'
import type { Student } from '../../core/roster/student'
import { t } from '../locales'
import { fullLabel } from '../locales/format'
import { useNotices } from '../ui/stores/notices'
import { useSchool } from '../ui/stores/school'
import AppButton from '../ui/AppButton.vue'
import AvatarIcon from '../ui/AvatarIcon.vue'
import AddStudents from './AddStudents.vue'
import EditStudent from './EditStudent.vue'
import EraseStudent from './EraseStudent.vue'
import ListOrderChoice from './ListOrderChoice.vue'
import { useFileDrop } from './lists/file-drop'
import UndoImport from './lists/UndoImport.vue'
import MoveStudent from './MoveStudent.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const school = useSchool()
const isAdding = ref('add' in useRoute().query)
const task = shallowRef<{ name: 'edit' | 'move' | 'erase'; student: Student } | null>(null)

const everyone = computed(() => [...schoolClass.students, ...schoolClass.removedStudents])
const nameOf = (student: Student) => fullLabel(student, everyone.value)

const canAdd = computed(() => !schoolClass.isSample && !schoolClass.isArchived)
const dropped = shallowRef<File>()

function startAdding(file?: File) {
  dropped.value = file
  isAdding.value = canAdd.value && !task.value
}
useFileDrop(startAdding)

async function setRemoved(student: Student, isRemoved: boolean) {
  await school.change('students.setRemoved', { classId: schoolClass.id, studentId: student.id, isRemoved })
  useNotices().tell(t(isRemoved ? 'roster.removedNotice' : 'roster.putBackNotice', { name: nameOf(student) }))
}
</script>

<template>
  <div class="stack">
    <section class="box stack">
      <header class="row">
        <h2>{{ $t('roster.count', schoolClass.students.length) }}</h2>
        <UndoImport class="undo" :school-class />
        <ListOrderChoice class="push" />
        <AppButton v-if="canAdd" tone="primary" :icon="Plus" @click="startAdding()">{{ $t('roster.add') }}</AppButton>
      </header>
      <p v-if="schoolClass.students.length === 0">{{ $t('roster.emptyText') }}</p>
      <ul :aria-label="$t('desk.pages.roster')">
        <li v-for="student in schoolClass.students" :key="student.id">
          <AvatarIcon :avatar="student.avatar" />
          <strong class="name"
            ><RouterLink :to="{ name: 'student', params: { studentId: student.id } }">{{
              nameOf(student)
            }}</RouterLink></strong
          >
          <RouterLink class="quiet" :to="{ name: 'deck', query: { studentId: student.id } }">
            {{ student.ownSet ? $t('deck.ownSetOf', factsIn(student.ownSet).length) : $t('deck.classDeck') }}
          </RouterLink>
          <AppButton tone="quiet" :icon="Pencil" @click="task = { name: 'edit', student }">{{
            $t('roster.edit')
          }}</AppButton>
          <AppButton
            v-if="!schoolClass.isSample"
            tone="quiet"
            :icon="ArrowRightLeft"
            @click="task = { name: 'move', student }"
            >{{ $t('roster.move') }}</AppButton
          >
          <AppButton tone="quiet" :icon="UserMinus" @click="setRemoved(student, true)">{{
            $t('roster.remove')
          }}</AppButton>
        </li>
      </ul>
    </section>

    <section v-if="schoolClass.removedStudents.length > 0" class="box">
      <h2>{{ $t('roster.removedTitle') }}</h2>
      <p class="quiet">{{ $t('roster.removedText') }}</p>
      <ul :aria-label="$t('roster.removedTitle')">
        <li v-for="student in schoolClass.removedStudents" :key="student.id">
          <AvatarIcon :avatar="student.avatar" />
          <span class="name">{{ nameOf(student) }}</span>
          <AppButton tone="quiet" :icon="Undo2" @click="setRemoved(student, false)">{{
            $t('roster.putBack')
          }}</AppButton>
          <AppButton tone="quiet" :icon="Trash2" @click="task = { name: 'erase', student }">{{
            $t('roster.erase')
          }}</AppButton>
        </li>
      </ul>
    </section>

    <AddStudents v-if="isAdding" :school-class :file="dropped" @close="isAdding = false" />
    <EditStudent v-if="task?.name === 'edit'" :student="task.student" :classmates="everyone" @close="task = null" />
    <MoveStudent v-if="task?.name === 'move'" :student="task.student" :school-class @close="task = null" />
    <EraseStudent
      v-if="task?.name === 'erase'"
      :student-id="task.student.id"
      :name="nameOf(task.student)"
      @close="task = null"
    />
  </div>
</template>

<style scoped>
li {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding: var(--space-1) 0;

  & + li {
    border-top: 1px solid var(--line);
  }
}

.undo {
  margin-inline-start: var(--space-4);
}

.name {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
