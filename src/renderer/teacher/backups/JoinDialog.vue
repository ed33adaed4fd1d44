<script setup lang="ts">
import { reactive } from 'vue'
import { fullLabel } from '../../locales/format'
import { useSchool } from '../../ui/stores/school'
import FormDialog from '../../ui/FormDialog.vue'
import { settle } from './settle'

const SIDES = ['kept', 'other'] as const

const emit = defineEmits<{ settled: [] }>()

const classes = useSchool()
  .classes.filter(({ isSample }) => !isSample)
  .map(({ id, name, students, removedStudents }) => ({ id, name, everyone: [...students, ...removedStudents] }))
const chosen = reactive({ kept: '', other: '' })

async function join() {
  await settle({ classes: [], students: [{ ids: [chosen.kept, chosen.other], isSame: true }] })
  emit('settled')
}
</script>

<template>
  <FormDialog
    :title="$t('matches.byHand.title')"
    :action-label="$t('matches.join')"
    :action="join"
    :incomplete="!chosen.kept || !chosen.other || chosen.kept === chosen.other"
  >
    <label v-for="side in SIDES" :key="side" class="field">
      {{ $t(`matches.byHand.${side}`) }}
      <select v-model="chosen[side]">
        <option value="" disabled>{{ $t('exports.student.which') }}</option>
        <optgroup v-for="{ id, name, everyone } in classes" :key="id" :label="name">
          <option v-for="student in everyone" :key="student.id" :value="student.id">
            {{ fullLabel(student, everyone) }}
          </option>
        </optgroup>
      </select>
    </label>
    <p class="quiet">{{ $t('matches.backedUp') }}</p>
  </FormDialog>
</template>
