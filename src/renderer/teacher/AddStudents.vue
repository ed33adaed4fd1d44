<script setup lang="ts">
import type { SchoolClass } from '../../api/records'
import { t } from '../locales'
import { useNotices } from '../ui/stores/notices'
import { useSchool } from '../ui/stores/school'
import FormDialog from '../ui/FormDialog.vue'
import { useListDraft } from './lists/list-draft'
import ListField from './lists/ListField.vue'

const { schoolClass, file } = defineProps<{ schoolClass: SchoolClass; file?: File }>()

const draft = useListDraft(schoolClass, () => schoolClass.name)
if (file) draft.openFile(file)

async function add() {
  await draft.caughtUp()
  const { added } = await useSchool().change('students.add', { classId: schoolClass.id, students: draft.arrivals })
  useNotices().tell(t('lists.added', added))
}
</script>

<template>
  <FormDialog
    :title="$t('roster.add')"
    width="56rem"
    :action-label="$t('roster.addCount', draft.toAdd.length)"
    :action="add"
    :incomplete="draft.toAdd.length === 0 || !draft.isDecided"
  >
    <ListField :draft />
  </FormDialog>
</template>
