<script setup lang="ts">
import type { Nameplate } from '../../../core/roster/student'
import { shortLabel } from '../../locales/format'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import ChoiceChip from '../../ui/ChoiceChip.vue'
import FittedName from '../../ui/FittedName.vue'
import { vFocus } from '../../ui/focus'

/** The class by picture and name, sized so that it fits without scrolling. */
const {
  chosenIds = [],
  takenIds = [],
  namedAmong = undefined,
} = defineProps<{
  students: Nameplate[]
  chosenIds?: string[]
  /** At another screen. */
  takenIds?: string[]
  isFull?: boolean
  /** Those from whom a name must be told apart, if they are more than are shown. */
  namedAmong?: Nameplate[]
}>()
const emit = defineEmits<{ pick: [studentId: string] }>()
</script>

<template>
  <div
    class="children"
    :class="{ few: students.length <= 16, many: students.length > 36, crowd: students.length > 42 }"
    role="group"
    :aria-label="$t('players.children')"
  >
    <ChoiceChip
      v-for="(student, index) in students"
      :key="student.id"
      v-focus="index === 0"
      class="child"
      :class="{ taken: takenIds.includes(student.id) }"
      :aria-disabled="takenIds.includes(student.id) || undefined"
      large
      :chosen="chosenIds.includes(student.id)"
      :disabled="isFull && !chosenIds.includes(student.id)"
      @click="emit('pick', student.id)"
    >
      <AvatarIcon :avatar="student.avatar" size="2.3em" />
      <FittedName :name="shortLabel(student, namedAmong ?? students)" />
    </ChoiceChip>
    <p v-if="students.length === 0" class="nobody">{{ $t('players.noChildren') }}</p>
  </div>
</template>

<style scoped>
.children {
  display: grid;
  grid-auto-rows: minmax(var(--target), 4.2rem);
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 0.4rem;
  align-content: safe center;
  margin: -0.4rem;
  padding: 0.4rem;
  overflow-y: auto;

  .child {
    justify-content: start;
    min-height: 0;
    padding: 0 var(--space-2);
    text-align: start;
  }
}

.few {
  grid-auto-rows: minmax(var(--target), 5rem);
  grid-template-columns: repeat(auto-fit, 23.5%);
  justify-content: center;
  gap: var(--space-3);
  font-size: var(--text-l);
}

.many {
  grid-template-columns: repeat(7, minmax(0, 1fr));
  font-size: var(--text-s);
}

.crowd {
  grid-template-columns: repeat(8, minmax(0, 1fr));
  font-size: var(--text-xs);
}

@media (max-width: 60em) {
  .children:not(.few) {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}

.children .taken {
  border-style: dashed;
  background: none;
  box-shadow: none;
  opacity: 0.5;
}

.nobody {
  grid-column: 1 / -1;
  text-align: center;
}
</style>
