<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Occasion } from '../../../api/desk'
import type { SchoolClass } from '../../../api/records'
import type { Student } from '../../../core/roster/student'
import { t } from '../../locales'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import FormDialog from '../../ui/FormDialog.vue'
import { useDesk } from '../results/desk-context'

const { schoolClass, occasion, student } = defineProps<{
  schoolClass: SchoolClass
  occasion: Occasion
  student: Student
}>()

const NOBODY = 'nobody'

const router = useRouter()
const { fullName, shortName } = useDesk()
const choice = ref('')
const others = computed(() => schoolClass.students.filter(({ id }) => id !== student.id))
const rightChild = computed(() => others.value.find(({ id }) => id === choice.value))

const kind = computed(() => {
  if (choice.value === NOBODY) return 'strike'
  return occasion.studentIds.includes(choice.value) ? 'swap' : 'move'
})

async function correct() {
  const [where, toStudentId] = [{ classId: schoolClass.id, occasionId: occasion.id }, rightChild.value?.id ?? null]
  await useSchool().change('record.correct', { ...where, studentId: student.id, toStudentId })
  useNotices().tell(t('record.corrected'))
  await router.push({ name: 'occasions' })
}
</script>

<template>
  <FormDialog
    :title="$t('record.notThem', { name: shortName(student) })"
    :action-label="$t(`record.actions.${kind}`)"
    :action="correct"
    :incomplete="!choice"
  >
    <label class="field">
      {{ $t('record.whoWasIt') }}
      <select v-model="choice">
        <option value="" disabled>{{ $t('record.choose') }}</option>
        <option :value="NOBODY">{{ $t('record.nobody') }}</option>
        <option v-for="other in others" :key="other.id" :value="other.id">{{ fullName(other) }}</option>
      </select>
    </label>
    <p aria-live="polite">
      <template v-if="choice">{{
        $t(`record.effects.${kind}`, { from: shortName(student), to: rightChild && shortName(rightChild) })
      }}</template>
      {{ $t('record.canUndo') }}
    </p>
  </FormDialog>
</template>
