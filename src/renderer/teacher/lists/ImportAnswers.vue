<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { shallowRef } from 'vue'
import { DATE_ORDERS, type DateOrder } from '../../../api/lists'
import { Problem, type ProblemData } from '../../../api/problem'
import { t } from '../../locales'
import { dayText, longDayText } from '../../locales/format'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'

const emit = defineEmits<{ done: [] }>()

const doubt = shallowRef<ProblemData['values'] | null>(null)

async function importAnswers(dateOrder?: DateOrder) {
  doubt.value = null
  try {
    const { counts } = await useSchool().change('answers.import', { dateOrder })
    if (!counts) return
    const parts = (['answers', 'students', 'classes', 'alreadyThere', 'ofErasedStudents'] as const).filter(
      (name) => name === 'answers' || counts[name] > 0,
    )
    const sentences = parts.map((name) => t(`exports.import.${name}`, counts[name]))
    const { future } = counts
    if (future)
      sentences.push(
        t('dates.imported', { line: String(future.firstLine), day: dayText(future.firstDay) }, future.count),
      )
    useNotices().tell(sentences.join(' '))
    emit('done')
  } catch (error) {
    if (!(error instanceof Problem && error.data.code === 'ambiguousDate')) throw error
    doubt.value = error.data.values
  }
}
</script>

<template>
  <AppButton :icon="FolderOpen" @click="importAnswers()">{{ $t('exports.import.button') }}</AppButton>
  <AppDialog v-if="doubt" :title="$t('exports.import.dateTitle')" @close="doubt = null">
    <p>{{ $t('exports.import.dateText', doubt) }}</p>
    <div class="row">
      <AppButton v-for="order in DATE_ORDERS" :key="order" tone="primary" @click="importAnswers(order)">
        {{ longDayText(String(order === 'day-first' ? doubt.dayIfDayFirst : doubt.dayIfMonthFirst)) }}
      </AppButton>
    </div>
  </AppDialog>
</template>
