<script setup lang="ts">
import { computed, ref } from 'vue'
import { STUDENT_AVATARS } from '../../core/roster/avatars'
import { MAX_NAME_LENGTH, tidy } from '../../core/roster/names'
import type { Student } from '../../core/roster/student'
import { useSchool } from '../ui/stores/school'
import AvatarIcon from '../ui/AvatarIcon.vue'
import ChoiceChip from '../ui/ChoiceChip.vue'
import FormDialog from '../ui/FormDialog.vue'

const { student, classmates } = defineProps<{ student: Student; classmates: Student[] }>()

const given = ref(student.given)
const family = ref(student.family)
const avatar = ref(student.avatar)

/** A child finds their place by its picture, so none is offered twice while others are free. */
const choices = computed(() => {
  const free = STUDENT_AVATARS.filter(
    (one) => one === student.avatar || !classmates.some((other) => other.avatar === one),
  )
  return free.length > 1 ? free : STUDENT_AVATARS
})

const save = () =>
  useSchool().change('students.edit', {
    studentId: student.id,
    name: { given: given.value, family: family.value },
    avatar: avatar.value,
  })
</script>

<template>
  <FormDialog
    :title="$t('roster.editTitle')"
    width="44rem"
    :action-label="$t('common.save')"
    :action="save"
    :incomplete="!tidy(given)"
  >
    <div class="names">
      <label class="field"
        >{{ $t('roster.given') }}<input v-model="given" type="text" dir="auto" :maxlength="MAX_NAME_LENGTH"
      /></label>
      <label class="field"
        >{{ $t('roster.family') }}<input v-model="family" type="text" dir="auto" :maxlength="MAX_NAME_LENGTH"
      /></label>
    </div>
    <strong>{{ $t('roster.picture') }}</strong>
    <div class="avatars" role="group" :aria-label="$t('roster.picture')">
      <ChoiceChip
        v-for="choice in choices"
        :key="choice"
        class="choice"
        :chosen="choice === avatar"
        :aria-label="$t(`avatars.${choice}`)"
        :title="$t(`avatars.${choice}`)"
        @click="avatar = choice"
      >
        <AvatarIcon :avatar="choice" />
      </ChoiceChip>
    </div>
  </FormDialog>
</template>

<style scoped>
.names {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
}

.avatars {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(2.8rem, 1fr));
  gap: var(--space-1);

  .choice {
    height: 2.8rem;
    padding: 0;
  }
}
</style>
