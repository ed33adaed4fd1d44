<script setup lang="ts">
import { computed } from 'vue'
import { Problem } from '../../api/problem'
import type { SchoolClass } from '../../api/records'
import { useSchool } from '../ui/stores/school'
import FormDialog from '../ui/FormDialog.vue'
import { tellImported } from './lists/imported'
import { useListDraft } from './lists/list-draft'
import ListField from './lists/ListField.vue'

const { schoolClass, file } = defineProps<{ schoolClass: SchoolClass; file?: File }>()

const draft = useListDraft(schoolClass, () => schoolClass.name)
if (file) draft.openFile(file)

/** Nobody is new, but an answer of hers is worth keeping. */
const onlyRemembers = computed(() => draft.toAdd.length === 0 && draft.arrivals.some(({ sameAs }) => sameAs))

async function add() {
  await draft.caughtUp()
  if (!draft.isDecided) throw new Problem('listHasQuestion')
  tellImported(await useSchool().change('students.add', { classId: schoolClass.id, students: draft.arrivals }))
}
</script>

<template>
  <FormDialog
    :title="$t('roster.add')"
    width="56rem"
    :action-label="onlyRemembers ? $t('common.save') : $t('roster.addCount', draft.toAdd.length)"
    :action="add"
    :incomplete="(draft.toAdd.length === 0 && !onlyRemembers) || !draft.isDecided"
  >
    <ListField :draft />
  </FormDialog>
</template>
