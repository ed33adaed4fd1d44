<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../api/records'
import { isAcceptable, readNameList } from '../../core/roster/names'
import { useSchool } from '../stores/school'
import FormDialog from '../ui/FormDialog.vue'
import NameListField from './NameListField.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const text = ref('')
const list = computed(() => readNameList(text.value))

const add = () => useSchool().change('students.add', { classId: schoolClass.id, students: list.value.names })
</script>

<template>
  <FormDialog
    :title="$t('roster.add')"
    width="48rem"
    :action-label="$t('roster.addCount', list.names.length)"
    :action="add"
    :incomplete="list.names.length === 0 || !isAcceptable(list)"
  >
    <NameListField v-model="text" :list :already-listed="schoolClass.students" />
  </FormDialog>
</template>
