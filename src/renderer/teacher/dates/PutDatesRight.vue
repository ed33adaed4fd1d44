<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Misdated } from '../../../api/dates'
import { LONGEST_BREAK_DAYS } from '../../../core/clock/review'
import { addDays, daysBetween } from '../../../core/learning/days'
import { numberText, t } from '../../locales'
import { dayText, listText, shortLabel, spanText } from '../../locales/format'
import { useNotices } from '../../ui/stores/notices'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import DayField from '../../ui/DayField.vue'
import FormDialog from '../../ui/FormDialog.vue'

const { misdated, today } = defineProps<{ misdated: Misdated; today: string }>()
const emit = defineEmits<{ close: [] }>()

const MOST_NAMED = 6

const { spellIds, firstDay, lastDay, answerCount, studentIds } = misdated
const school = useSchool()
const realDay = ref<string | null>(misdated.likelyDay)

const realDays = computed(
  () =>
    realDay.value &&
    realDay.value <= today &&
    spanText({ from: addDays(realDay.value, daysBetween(lastDay, firstDay)), to: realDay.value }),
)

const isFarOff = computed(
  () => realDay.value && Math.abs(daysBetween(realDay.value, misdated.likelyDay)) > LONGEST_BREAK_DAYS,
)

const children = computed(() => {
  const everyone = [...new Map(school.classes.flatMap(({ students }) => students).map((one) => [one.id, one])).values()]
  const named = everyone.filter(({ id }) => studentIds.includes(id))
  return named.length > MOST_NAMED || named.length < studentIds.length
    ? t('dates.putRight.manyChildren', studentIds.length)
    : listText(named.map((student) => shortLabel(student, everyone)))
})

async function putRight() {
  const days = realDays.value
  const { correctionId } = await school.change('dates.putRight', {
    spellIds,
    lastDay,
    realDay: realDay.value ?? lastDay,
  })
  useNotices().tell(t('dates.putRight.done', { days }, answerCount), () =>
    school.change('dates.undo', { correctionId }),
  )
}

async function keep() {
  realDay.value = lastDay
  await putRight()
  emit('close')
}
</script>

<template>
  <FormDialog
    :title="$t('dates.putRight.title')"
    :action-label="$t('dates.putRight.action')"
    :action="putRight"
    :incomplete="!realDays"
    width="34rem"
    @close="emit('close')"
  >
    <dl>
      <dt>{{ $t('dates.putRight.dated') }}</dt>
      <dd>{{ spanText({ from: firstDay, to: lastDay }) }}</dd>
      <dt>{{ $t('dates.putRight.answers') }}</dt>
      <dd>{{ numberText(answerCount) }}</dd>
      <dt>{{ $t('dates.putRight.children') }}</dt>
      <dd>{{ children }}</dd>
      <dt>{{ $t('dates.putRight.from') }}</dt>
      <dd>{{ $t(`dates.putRight.sources.${misdated.source}`) }}</dd>
    </dl>
    <div>
      <DayField v-model="realDay" :label="$t(`dates.putRight.${firstDay === lastDay ? 'oneDay' : 'lastDay'}`)" />
      <p v-if="isFarOff" class="warning" role="alert">
        {{ $t('dates.putRight.farOff', { day: dayText(misdated.likelyDay) }) }}
      </p>
      <p v-else class="quiet">{{ $t('dates.putRight.guess') }}</p>
    </div>
    <p :class="{ warning: !realDays }" aria-live="polite">
      {{
        realDays
          ? $t('dates.putRight.effect', { days: realDays })
          : $t('dates.putRight.tooLate', { today: dayText(today) })
      }}
    </p>
    <div v-if="lastDay <= today">
      <AppButton @click="keep">{{ $t('dates.putRight.keep') }}</AppButton>
    </div>
  </FormDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-1) var(--space-4);
  margin: 0;
  padding: var(--space-3);
  border-radius: var(--radius-s);
  background: var(--teal-pale);
}

dd {
  margin: 0;
  font-weight: bold;
}
</style>
