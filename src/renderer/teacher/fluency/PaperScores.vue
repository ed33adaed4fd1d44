<script setup lang="ts">
import { computed, reactive, ref, useTemplateRef } from 'vue'
import type { ChildProbes } from '../../../api/routes/probes'
import { call } from '../../bridge'
import { t } from '../../locales'
import { dayText, today } from '../../locales/format'
import DayField from '../../ui/DayField.vue'
import { vDigits } from '../../ui/digit-field'
import { formText } from '../../ui/fluency/wording'
import FormDialog from '../../ui/FormDialog.vue'
import { useNotices } from '../../ui/stores/notices'
import { useDesk } from '../results/desk-context'
import { allProbesOf } from './figures'

/** A day's paper probes. What she has typed stays when she changes the day, so a wrong day costs nothing. */
const {
  classId,
  children,
  startDay = null,
} = defineProps<{
  classId: string
  children: ChildProbes[]
  startDay?: string | null
}>()
const emit = defineEmits<{ saved: [] }>()

const { shortName } = useDesk()
const day = ref<string | null>(startDay ?? today())
const typed = reactive<Record<string, string>>({})
const list = useTemplateRef('list')

const rows = computed(() =>
  children.map((child) => {
    const { student } = child
    const saved = allProbesOf(child).find((probe) => probe.id === null && probe.day === day.value)
    const text = typed[student.id] ?? String(saved?.right ?? '')
    return { id: student.id, name: shortName(student), form: formText(saved ?? child.form), text }
  }),
)

const forms = computed(() => [...new Set(rows.value.map(({ form }) => form))])

const fault = computed(() => {
  const wrong = rows.value.find(({ text }) => !/^\d*$/.test(text.trim()))
  if (wrong) return t('probes.scores.notANumber', { name: wrong.name })
  return day.value ? '' : t('probes.scores.noDay')
})

async function save() {
  if (!day.value) return
  const scores = rows.value
    .filter(({ id }) => id in typed)
    .map(({ id, text }) => ({ studentId: id, right: text.trim() === '' ? null : Number(text) }))
  await call('probes.markPaper', { classId, day: day.value, scores })
  const n = scores.filter(({ right }) => right !== null).length
  if (n > 0) useNotices().tell(t('probes.scores.saved', { n, day: dayText(day.value) }, n))
  emit('saved')
}

/** In the last box, Enter saves. */
function goOn(event: KeyboardEvent, index: number) {
  const next = list.value?.querySelectorAll('input')[index + 1]
  if (!next) return
  event.preventDefault()
  next.focus()
  next.select()
}
</script>

<template>
  <FormDialog
    :title="$t('probes.scores.title')"
    :action-label="$t('common.save')"
    :action="save"
    :incomplete="fault !== ''"
    :width="children.length > 6 ? '56rem' : '32rem'"
  >
    <p class="quiet">{{ $t('probes.scores.note') }}</p>
    <h3 v-if="forms.length === 1">{{ forms[0] }}</h3>
    <ul ref="list">
      <li v-for="({ id, name, form, text }, index) in rows" :key="id">
        <input
          v-digits
          type="text"
          inputmode="numeric"
          maxlength="3"
          :aria-label="name"
          :value="text"
          @input="typed[id] = ($event.target as HTMLInputElement).value"
          @keydown.enter="goOn($event, index)"
        />
        <div>
          <strong aria-hidden="true">{{ name }}</strong> <span v-if="forms.length > 1" class="quiet">{{ form }}</span>
        </div>
      </li>
    </ul>
    <DayField v-model="day" :label="$t('probes.scores.day')" />
    <p v-if="fault" class="warning" role="alert">{{ fault }}</p>
  </FormDialog>
</template>

<style scoped>
ul {
  columns: 16rem;
}

li {
  display: grid;
  grid-template-columns: 3.4rem minmax(0, 1fr);
  column-gap: var(--space-2);
  align-items: center;
  padding-block: 0.15rem;
  line-height: 1.15;
  overflow-wrap: anywhere;
  break-inside: avoid;

  input {
    min-height: 2.1rem;
    padding: 0;
    text-align: center;
  }

  .quiet {
    display: block;
    font-size: var(--text-xs);
  }
}
</style>
