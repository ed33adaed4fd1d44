<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { SchoolClass } from '../../api/records'
import type { FactSet } from '../../core/facts/fact-set'
import { fullLabel, shortLabel } from '../locales/format'
import { useSchool } from '../ui/stores/school'
import AppButton from '../ui/AppButton.vue'
import EmptyState from '../ui/EmptyState.vue'
import FactSetEditor from './FactSetEditor.vue'
import OwnSetsDivision from './OwnSetsDivision.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const school = useSchool()
const studentId = ref(String(useRoute().query.studentId ?? ''))
const student = computed(() => schoolClass.students.find(({ id }) => id === studentId.value))
const stored = computed(() => (student.value ? student.value.ownSet : schoolClass.deck))

/** Shown while it is being saved, so that a quick second click builds on the first. */
const unsaved = shallowRef<FactSet | null>(null)
watch(studentId, () => (unsaved.value = null))
const set = computed(() => unsaved.value ?? stored.value)

async function save(next: FactSet | null) {
  unsaved.value = next
  try {
    if (student.value) await school.change('students.setOwnSet', { studentId: student.value.id, ownSet: next })
    else if (next) await school.change('classes.setDeck', { classId: schoolClass.id, deck: next })
  } finally {
    if (unsaved.value === next) unsaved.value = null
  }
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <label class="row">
        <strong>{{ $t('deck.whose') }}</strong>
        <select v-model="studentId">
          <option value="">{{ $t('deck.wholeClass') }}</option>
          <option v-for="one in schoolClass.students" :key="one.id" :value="one.id">
            {{
              one.ownSet
                ? $t('deck.withOwnSet', { name: fullLabel(one, schoolClass.students) })
                : fullLabel(one, schoolClass.students)
            }}
          </option>
        </select>
      </label>
      <AppButton v-if="student?.ownSet" @click="save(null)">{{ $t('deck.useClassDeck') }}</AppButton>
      <span v-else-if="!student" class="quiet">{{
        $t('deck.ownSetCount', schoolClass.students.filter(({ ownSet }) => ownSet).length)
      }}</span>
      <span class="quiet push">{{ $t('deck.savedAtOnce') }}</span>
    </div>
    <OwnSetsDivision v-if="!student" :school-class />
    <FactSetEditor v-if="set" :model-value="set" @update:model-value="save" />
    <EmptyState
      v-else-if="student"
      :title="$t('deck.usesClassDeck', { name: shortLabel(student, schoolClass.students) })"
      :text="$t('deck.ownSetText')"
    >
      <AppButton tone="primary" @click="save(schoolClass.deck)">{{ $t('deck.giveOwnSet') }}</AppButton>
    </EmptyState>
  </div>
</template>

<style scoped>
select {
  max-width: 12em;
}
</style>
