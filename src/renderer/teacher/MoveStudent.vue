<script setup lang="ts">
import { ref } from 'vue'
import type { SchoolClass } from '../../api/records'
import type { Student } from '../../core/roster/student'
import { t } from '../locales'
import { fullLabel } from '../locales/format'
import { useNotices } from '../ui/stores/notices'
import { useSchool } from '../ui/stores/school'
import FormDialog from '../ui/FormDialog.vue'

const { student, schoolClass } = defineProps<{ student: Student; schoolClass: SchoolClass }>()

const school = useSchool()
const name = fullLabel(student, schoolClass.students)
const others = school.activeClasses.filter(({ id, isSample }) => id !== schoolClass.id && !isSample)
const target = ref(others[0])

async function move() {
  if (!target.value) return
  await school.change('students.move', { studentId: student.id, classId: schoolClass.id, toClassId: target.value.id })
  useNotices().tell(t('roster.movedNotice', { name, className: target.value.name }))
}
</script>

<template>
  <FormDialog
    :title="$t('roster.moveTitle', { name })"
    :action-label="$t('roster.move')"
    :action="move"
    :incomplete="!target"
  >
    <template v-if="others.length > 0">
      <label class="field">
        {{ $t('roster.moveTo') }}
        <select v-model="target">
          <option v-for="other in others" :key="other.id" :value="other">{{ other.name }}</option>
        </select>
      </label>
      <p class="quiet">{{ $t('roster.moveText') }}</p>
    </template>
    <p v-else>{{ $t('roster.nowhereToMove') }}</p>
  </FormDialog>
</template>
