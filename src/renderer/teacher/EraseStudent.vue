<script setup lang="ts">
import { computed } from 'vue'
import { call } from '../bridge'
import { isolated, listText } from '../locales/format'
import { useSchool } from '../ui/stores/school'
import FormDialog from '../ui/FormDialog.vue'
import { useLoaded } from '../ui/loaded'

const { studentId } = defineProps<{ studentId: string; name: string }>()

const joins = useLoaded(() => call('joins.list'))
/** If a join was a mistake, one of these is another child. */
const joinedNames = computed(() =>
  (joins.value ?? []).filter((join) => join.studentId === studentId).map(({ other }) => isolated(other)),
)

const erase = () => useSchool().change('students.erase', { studentId })
</script>

<template>
  <FormDialog
    :title="$t('roster.eraseTitle', { name })"
    :action-label="$t('roster.erase')"
    :action="erase"
    :incomplete="!joins"
    dangerous
  >
    <p>{{ $t('roster.eraseText') }}</p>
    <p v-if="joinedNames.length > 0" class="warning">
      {{ $t('joins.erasedToo', { names: listText(joinedNames) }, joinedNames.length) }}
    </p>
  </FormDialog>
</template>
