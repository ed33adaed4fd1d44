<script setup lang="ts">
import { computed, useId } from 'vue'
import { LONGEST_DRAFT } from '../../../api/printing'
import { roomLeftIn } from '../../../core/learning/comment'
import type { Student } from '../../../core/roster/student'
import { dateText, withWholeSums } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AvatarIcon from '../../ui/AvatarIcon.vue'
import { useComments } from './store'

/** `reminder` is how the child is doing, to write from. */
const { student } = defineProps<{ student: Student; name: string; reminder: string }>()

const id = useId()
const comments = useComments()
const text = computed({
  get: () => comments.textOf(student.id),
  set: (typed) => void comments.write(student.id, typed),
})
const roomLeft = computed(() => roomLeftIn(text.value))
const saved = computed(() => comments.saved.get(student.id))
const failure = computed(() => comments.failures.get(student.id))
</script>

<template>
  <li>
    <AvatarIcon :avatar="student.avatar" size="2.4rem" />
    <div class="about">
      <label :for="id">{{ name }}</label>
      <p class="quiet">{{ withWholeSums(reminder) }}</p>
    </div>
    <div>
      <textarea
        :id
        v-model="text"
        dir="auto"
        :maxlength="LONGEST_DRAFT"
        :aria-invalid="roomLeft < 0"
        :aria-describedby="`${id}-room`"
      />
      <div class="row quiet">
        <span v-if="roomLeft >= 0" :id="`${id}-room`">{{ $t('comments.left', roomLeft) }}</span>
        <span v-else :id="`${id}-room`" class="warning">{{ $t('comments.over', -roomLeft) }}</span>
        <span v-if="saved?.text && !failure" class="push">{{
          $t('comments.savedOn', { date: dateText(new Date(saved.editedMs)) })
        }}</span>
      </div>
      <p v-if="failure" class="row warning" role="alert">
        {{ $t('comments.notSaved', { cause: failure }) }}
        <AppButton @click="comments.write(student.id, text)">{{ $t('common.tryAgain') }}</AppButton>
      </p>
    </div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: auto minmax(0, 2fr) minmax(0, 3fr);
  gap: var(--space-3);
  padding: var(--space-3) var(--space-2);
  border-top: 1px solid var(--line);

  &:focus-within {
    background: var(--teal-pale);
  }
}

.about {
  overflow-wrap: anywhere;
}

label {
  font-weight: bold;
}

textarea {
  display: block;
  width: 100%;
  min-height: 4.6rem;
  max-height: 14rem;
  margin-bottom: var(--space-1);
  field-sizing: content;
  resize: none;
  scroll-margin-block: 3rem;

  &[aria-invalid='true'] {
    border: 2px solid var(--berry);
  }
}
</style>
