<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Student } from '../../core/roster/student'
import { fullLabel } from '../locales/format'
import AvatarIcon from '../ui/AvatarIcon.vue'
import ChoiceGroup from '../ui/ChoiceGroup.vue'

defineProps<{ students: Student[] }>()

/** Null for the whole class. */
const studentIds = defineModel<string[] | null>({ required: true })

// A link may have ticked a child far down the list.
const list = useTemplateRef('list')
onMounted(() => list.value?.scrollTo(0, list.value.querySelector<HTMLElement>('label:has(:checked)')?.offsetTop ?? 0))
</script>

<template>
  <div class="field">
    {{ $t('reports.who') }}
    <ChoiceGroup
      :model-value="studentIds === null"
      wide
      :label="$t('reports.who')"
      :choices="[true, false]"
      :label-of="(isWhole) => (isWhole ? $t('reports.wholeClass') : $t('reports.some'))"
      @update:model-value="studentIds = $event ? null : (studentIds ?? [])"
    />
    <fieldset v-if="studentIds" ref="list" :aria-label="$t('reports.children')">
      <label v-for="student in students" :key="student.id">
        <input v-model="studentIds" type="checkbox" :value="student.id" />
        <AvatarIcon :avatar="student.avatar" size="1.4rem" />
        <span class="whole-name">{{ fullLabel(student, students) }}</span>
      </label>
    </fieldset>
  </div>
</template>

<style scoped>
fieldset {
  position: relative;
  max-height: 13.7rem;
  margin-top: var(--space-1);
  overflow-y: auto;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-s);
  background: white;
}

label {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  min-height: 2.1rem;
  padding: 0 var(--space-2);
  font-weight: normal;
  cursor: pointer;

  &:hover,
  &:has(:checked) {
    background: var(--teal-pale);
  }
}
</style>
