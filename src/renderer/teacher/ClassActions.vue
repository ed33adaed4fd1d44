<script setup lang="ts">
import { ArchiveRestore, GraduationCap, Pencil, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import type { SchoolClass } from '../../api/records'
import { MAX_NAME_LENGTH, tidy } from '../../core/roster/names'
import { useSchool } from '../ui/stores/school'
import AppButton from '../ui/AppButton.vue'
import FormDialog from '../ui/FormDialog.vue'
import ExportMenu from './ExportMenu.vue'
import YearEnd from './YearEnd.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const school = useSchool()
const dialog = ref<'rename' | 'yearEnd' | 'removeSample' | null>(null)
const name = ref('')

function startRenaming() {
  name.value = schoolClass.name
  dialog.value = 'rename'
}

const rename = () => school.change('classes.rename', { classId: schoolClass.id, name: name.value })
const bringBack = () => school.change('classes.setArchived', { classId: schoolClass.id, isArchived: false })
</script>

<template>
  <div class="row">
    <ExportMenu :school-class />
    <AppButton v-if="schoolClass.isSample" tone="quiet" :icon="Trash2" @click="dialog = 'removeSample'">{{
      $t('sample.remove')
    }}</AppButton>
    <template v-else>
      <AppButton tone="quiet" :icon="Pencil" @click="startRenaming">{{ $t('classes.rename') }}</AppButton>
      <AppButton v-if="schoolClass.isArchived" tone="quiet" :icon="ArchiveRestore" @click="bringBack">{{
        $t('classes.bringBack')
      }}</AppButton>
      <AppButton v-else tone="quiet" :icon="GraduationCap" @click="dialog = 'yearEnd'">{{
        $t('yearEnd.title')
      }}</AppButton>
    </template>

    <YearEnd v-if="dialog === 'yearEnd'" :school-class @close="dialog = null" />
    <FormDialog
      v-if="dialog === 'rename'"
      :title="$t('classes.renameTitle')"
      :action-label="$t('common.save')"
      :action="rename"
      :incomplete="!tidy(name)"
      @close="dialog = null"
    >
      <label class="field"
        >{{ $t('classes.name') }}<input v-model="name" type="text" dir="auto" :maxlength="MAX_NAME_LENGTH"
      /></label>
    </FormDialog>
    <FormDialog
      v-if="dialog === 'removeSample'"
      :title="$t('sample.removeTitle')"
      :action-label="$t('sample.remove')"
      :action="() => school.change('sample.remove')"
      dangerous
      @close="dialog = null"
    >
      <p>{{ $t('sample.removeText') }}</p>
    </FormDialog>
  </div>
</template>
