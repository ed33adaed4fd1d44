<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { shallowRef } from 'vue'
import { DATE_ORDERS, type DateOrder, type Encoding } from '../../../api/lists'
import { Problem, type ProblemData } from '../../../api/problem'
import { call } from '../../bridge'
import { t } from '../../locales'
import { dayText, longDayText } from '../../locales/format'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import EncodingQuestion from './EncodingQuestion.vue'
import { encodingNamed, needsOtherEncoding } from './list-file'

const emit = defineEmits<{ done: [] }>()

const doubt = shallowRef<ProblemData['values'] | null>(null)

const encoding = shallowRef<Encoding>()
const accents = shallowRef<{ names: string[] | null } | null>(null)

/** Answers cannot be taken out again, so she sees doubtful names first. Without an encoding, it asks for the file. */
async function look(chosen?: Encoding) {
  encoding.value = chosen
  try {
    const file = await call('answers.look', { encoding: chosen })
    if (!file) return
    if (!file.guess) return await importAnswers()
    encoding.value = encodingNamed(file.guess.encoding)
    accents.value = { names: file.guess.names }
  } catch (error) {
    if (!needsOtherEncoding(error)) throw error
    accents.value = { names: null }
  }
}

async function importAnswers(dateOrder?: DateOrder) {
  doubt.value = accents.value = null
  try {
    const { counts } = await useSchool().change('answers.import', {
      dateOrder,
      encoding: encoding.value,
      isSameFile: true,
    })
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
    if (needsOtherEncoding(error)) accents.value = { names: null }
    else if (error instanceof Problem && error.data.code === 'ambiguousDate') doubt.value = error.data.values
    else throw error
  }
}
</script>

<template>
  <AppButton :icon="FolderOpen" @click="look()">{{ $t('exports.import.button') }}</AppButton>
  <AppDialog v-if="accents" :title="$t('lists.encoding.title')" width="40rem" @close="accents = null">
    <EncodingQuestion :encoding :names="accents.names" @choose="look" @accept="importAnswers()" />
  </AppDialog>
  <AppDialog v-if="doubt" :title="$t('exports.import.dateTitle')" @close="doubt = null">
    <p>{{ $t('exports.import.dateText', doubt) }}</p>
    <div class="row">
      <AppButton v-for="order in DATE_ORDERS" :key="order" tone="primary" @click="importAnswers(order)">
        {{ longDayText(String(order === 'day-first' ? doubt.dayIfDayFirst : doubt.dayIfMonthFirst)) }}
      </AppButton>
    </div>
  </AppDialog>
</template>
