<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../api/records'
import { MAX_NAME_LENGTH, nextYearsName, tidy } from '../../core/roster/names'
import { t } from '../locales'
import { fullLabel } from '../locales/format'
import { useNotices } from '../ui/stores/notices'
import { useSchool } from '../ui/stores/school'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import FormDialog from '../ui/FormDialog.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const WAYS = ['moveUp', 'archive'] as const

const school = useSchool()
const way = ref<(typeof WAYS)[number]>('moveUp')
const names = ref({
  moveUp: nextYearsName(schoolClass.name),
  archive: `${schoolClass.name} (${new Date().getFullYear()})`.slice(-MAX_NAME_LENGTH),
})
const movingIds = ref(schoolClass.students.map(({ id }) => id))
const name = computed(() => tidy(names.value[way.value]))

async function finish() {
  const change = { classId: schoolClass.id, name: name.value }
  const leaverIds = schoolClass.students.map(({ id }) => id).filter((id) => !movingIds.value.includes(id))
  if (way.value === 'moveUp') await school.change('classes.moveUp', { ...change, leaverIds })
  else await school.change('classes.setArchived', { ...change, isArchived: true })
  useNotices().tell(t(`yearEnd.${way.value}.done`, { name: change.name }))
}
</script>

<template>
  <FormDialog
    :title="$t('yearEnd.title')"
    width="38rem"
    :action-label="$t(`yearEnd.${way}.action`)"
    :action="finish"
    :incomplete="!name"
  >
    <ChoiceGroup
      v-model="way"
      :label="$t('yearEnd.what')"
      :choices="WAYS"
      :label-of="(one) => $t(`yearEnd.${one}.name`)"
    />
    <p>{{ $t(`yearEnd.${way}.text`) }}</p>
    <label class="field">
      {{ $t(`yearEnd.${way}.className`) }}
      <input v-model="names[way]" type="text" dir="auto" :maxlength="MAX_NAME_LENGTH" />
    </label>
    <fieldset v-if="way === 'moveUp' && schoolClass.students.length > 0">
      <legend>
        <strong>{{ $t('yearEnd.who') }}</strong> <span class="quiet">{{ $t('yearEnd.whoNote') }}</span>
      </legend>
      <div class="children">
        <label v-for="student in schoolClass.students" :key="student.id">
          <input v-model="movingIds" type="checkbox" :value="student.id" />
          <span class="whole-name">{{ fullLabel(student, schoolClass.students) }}</span>
        </label>
      </div>
    </fieldset>
  </FormDialog>
</template>

<style scoped>
.children {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  max-height: 16rem;
  margin-top: var(--space-1);
  overflow-y: auto;

  label {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 1.9rem;
    padding-inline: var(--space-1);
  }
}
</style>
