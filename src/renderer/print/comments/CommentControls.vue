<script setup lang="ts">
import { PenLine } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SchoolClass } from '../../../api/records'
import { roomLeftIn } from '../../../core/learning/comment'
import type { Student } from '../../../core/roster/student'
import AppButton from '../../ui/AppButton.vue'
import AppSwitch from '../../ui/AppSwitch.vue'
import { useLoaded } from '../../ui/loaded'
import CommentsDialog from './CommentsDialog.vue'
import { useComments } from './store'

const { schoolClass, students } = defineProps<{ schoolClass: SchoolClass; students: Student[] }>()
const options = defineModel<{ withoutComments?: boolean }>({ required: true })

const comments = useComments()
const isWriting = ref(false)

/** An empty box must never stand in for a comment that has yet to load. */
const isLoaded = useLoaded(() => comments.load(schoolClass.id).then(() => true))

const written = computed(() => students.map(({ id }) => comments.textOf(id)).filter((text) => text.trim()))
const tooLong = computed(() => written.value.filter((text) => roomLeftIn(text) < 0).length)
const unsaved = computed(() => students.filter(({ id }) => comments.failures.has(id)).length)
</script>

<template>
  <div class="field">
    {{ $t('report.comment') }}
    <AppButton :icon="PenLine" :disabled="!isLoaded || students.length === 0" @click="isWriting = true">{{
      $t('comments.write')
    }}</AppButton>
    <AppSwitch
      v-if="written.length > 0"
      :model-value="!options.withoutComments"
      :label="$t('comments.include')"
      :note="$t('comments.written', { n: written.length, all: students.length })"
      @update:model-value="options = { ...options, withoutComments: !$event }"
    />
    <p v-if="tooLong > 0" class="quiet warning">{{ $t('comments.tooLong', tooLong) }}</p>
    <p v-if="unsaved > 0" class="quiet warning">{{ $t('comments.unsaved', unsaved) }}</p>
    <CommentsDialog v-if="isWriting" :school-class :students @close="isWriting = false" />
  </div>
</template>
