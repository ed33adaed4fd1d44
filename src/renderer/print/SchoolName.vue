<script setup lang="ts">
import { ref } from 'vue'
import { MAX_NAME_LENGTH, tidy } from '../../core/roster/names'
import { useSchool } from '../ui/stores/school'

/** It is saved as it is typed. The box keeps its own text, or a space between two words would be tidied away. */
const school = useSchool()
const typed = ref(school.settings.schoolName)
</script>

<template>
  <label class="field">
    {{ $t('reports.schoolName') }}
    <input
      v-model="typed"
      type="text"
      dir="auto"
      :maxlength="MAX_NAME_LENGTH"
      @input="school.setForTeacher({ schoolName: tidy(typed) })"
    />
  </label>
</template>
