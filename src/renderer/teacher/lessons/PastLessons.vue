<script setup lang="ts">
import { History } from '@lucide/vue'
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import type { Lesson } from '../../../api/lessons'
import { call } from '../../bridge'
import { factText, listText } from '../../locales/format'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { whenText } from './wording'

const { classId } = defineProps<{ classId: string }>()

const lessons = ref<Lesson[] | null>(null)

async function open() {
  lessons.value = await call('lessons.past', { classId })
}
</script>

<template>
  <AppButton large :icon="History" @click="open">{{ $t('lesson.past.title') }}</AppButton>
  <AppDialog v-if="lessons" width="38rem" :title="$t('lesson.past.title')" @close="lessons = null">
    <p v-if="lessons.length === 0">{{ $t('lesson.past.none') }}</p>
    <ul v-else>
      <li v-for="lesson in lessons" :key="lesson.id">
        <RouterLink :to="{ name: 'lesson-summary', params: { lessonId: lesson.id } }">
          <strong>{{ whenText(lesson) }}</strong>
          <span class="one-line">{{ listText(lesson.facts.map(factText)) }}</span>
        </RouterLink>
      </li>
    </ul>
  </AppDialog>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line);
}

a {
  display: flex;
  gap: var(--space-4);
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
  padding-inline: var(--space-2);
  text-decoration: none;

  &:hover {
    background: var(--teal-pale);
  }
}

strong {
  flex: none;
}
</style>
