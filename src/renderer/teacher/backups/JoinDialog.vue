<script setup lang="ts">
import { reactive } from 'vue'
import type { JoinToUndo } from '../../../api/backups'
import { fullLabel } from '../../locales/format'
import { useSchool } from '../../ui/stores/school'
import FormDialog from '../../ui/FormDialog.vue'
import { saveVerdicts } from './verdicts'

const SIDES = ['kept', 'other'] as const

const { kind, onDecided } = defineProps<{ kind: JoinToUndo['kind']; onDecided: () => void }>()

const classes = useSchool()
  .classes.filter(({ isSample }) => !isSample)
  .map(({ id, name, students, removedStudents }) => ({ id, name, everyone: [...students, ...removedStudents] }))
const chosen = reactive({ kept: '', other: '' })

function join() {
  return saveVerdicts(
    { classes: [], students: [], [kind]: [{ ids: [chosen.kept, chosen.other], isSame: true }] },
    onDecided,
  )
}
</script>

<template>
  <FormDialog
    :title="$t(`joins.${kind}.title`)"
    :action-label="$t('matches.join')"
    :action="join"
    :incomplete="!chosen.kept || !chosen.other || chosen.kept === chosen.other"
  >
    <label v-for="side in SIDES" :key="side" class="field">
      {{ $t(`joins.${kind}.${side}`) }}
      <select v-if="kind === 'classes'" v-model="chosen[side]">
        <option value="" disabled>{{ $t('joins.classes.which') }}</option>
        <option v-for="{ id, name } in classes" :key="id" :value="id">{{ name }}</option>
      </select>
      <select v-else v-model="chosen[side]">
        <option value="" disabled>{{ $t('exports.student.which') }}</option>
        <optgroup v-for="{ id, name, everyone } in classes" :key="id" :label="name">
          <option v-for="student in everyone" :key="student.id" :value="student.id">
            {{ fullLabel(student, everyone) }}
          </option>
        </optgroup>
      </select>
    </label>
    <p v-if="chosen.kept && chosen.kept === chosen.other" class="warning" role="alert">{{ $t('joins.sameTwice') }}</p>
    <p v-else class="quiet">{{ $t('matches.undoable') }}</p>
  </FormDialog>
</template>
