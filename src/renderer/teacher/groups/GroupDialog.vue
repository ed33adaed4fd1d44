<script setup lang="ts">
import { v4 as newId } from 'uuid'
import { ref } from 'vue'
import type { SavedGroup } from '../../../api/planning'
import { MAX_NAME_LENGTH, tidy } from '../../../core/roster/names'
import { call } from '../../bridge'
import { t } from '../../locales'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import FormDialog from '../../ui/FormDialog.vue'
import { useNotices } from '../../ui/stores/notices'
import { useDesk } from '../results/desk-context'

/** Names a group and ticks its children. One with no id is new. */
const { classId, group } = defineProps<{ classId: string; group: Partial<SavedGroup> }>()
const emit = defineEmits<{ saved: [] }>()

const { students, fullName } = useDesk()
const groupId = group.id ?? newId()
const name = ref(group.name ?? '')
const studentIds = ref(group.studentIds ?? [])

async function save() {
  await call('groups.save', { classId, groupId, name: name.value, studentIds: studentIds.value })
  useNotices().tell(t('savedGroups.saved', { name: tidy(name.value) }))
  emit('saved')
}
</script>

<template>
  <FormDialog
    width="52rem"
    :title="$t(group.id ? 'savedGroups.editTitle' : 'savedGroups.new')"
    :action-label="$t('common.save')"
    :action="save"
    :incomplete="!tidy(name) || studentIds.length === 0"
  >
    <label class="field">
      <span
        >{{ $t('savedGroups.name') }} <span class="quiet">{{ $t('savedGroups.nameNote') }}</span></span
      >
      <input v-model="name" type="text" dir="auto" :maxlength="MAX_NAME_LENGTH" />
    </label>
    <strong role="status">{{ $t('savedGroups.children', studentIds.length) }}</strong>
    <fieldset :aria-label="$t('reports.children')">
      <label v-for="student in students" :key="student.id" :title="fullName(student)">
        <input v-model="studentIds" type="checkbox" :value="student.id" />
        <AvatarIcon :avatar="student.avatar" size="1.4rem" />
        <span dir="auto">{{ fullName(student) }}</span>
      </label>
    </fieldset>
  </FormDialog>
</template>

<style scoped>
fieldset {
  columns: 3;

  label {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 2.1rem;
    padding-inline: var(--space-2);
    border-radius: var(--radius-s);
    line-height: 1.15;
    overflow-wrap: anywhere;
    break-inside: avoid;
    cursor: pointer;

    &:is(:hover, :has(:checked)) {
      background: var(--teal-pale);
    }
  }
}
</style>
