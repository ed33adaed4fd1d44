<script setup lang="ts">
import { CalendarClock } from '@lucide/vue'
import { ref, shallowRef, watch } from 'vue'
import type { DatesCheck, Misdated } from '../../../api/dates'
import { call } from '../../bridge'
import { t } from '../../locales'
import { dayText, spanText } from '../../locales/format'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import { onWindow } from '../../ui/events'
import PutDatesRight from './PutDatesRight.vue'
import TodayQuestion from './TodayQuestion.vue'

const school = useSchool()
const check = shallowRef<DatesCheck | null>(null)
const isAsking = ref(false)
const opened = shallowRef<Misdated | null>(null)

async function look() {
  check.value = await call('dates.check')
  isAsking.value &&= check.value.question !== null
}

// Merges, imports and corrections all read the classes again, and the clock is set in another window.
watch(() => school.classes, look, { immediate: true })
onWindow('focus', look)

function textOf({ kind, answerCount, firstDay, lastDay }: Misdated): string {
  return t(`dates.${kind}`, { days: spanText({ from: firstDay, to: lastDay }) }, answerCount)
}
</script>

<template>
  <section v-if="check && (check.question || check.misdated[0])" class="banner" :aria-label="$t('dates.name')">
    <CalendarClock aria-hidden="true" />
    <template v-if="check.question">
      <p>
        {{
          $t(`dates.question.${check.question.kind}`, {
            today: dayText(check.today),
            lastDay: dayText(check.question.lastDay),
          })
        }}
      </p>
      <AppButton @click="isAsking = true">{{ $t('dates.question.button') }}</AppButton>
    </template>
    <template v-else-if="check.misdated[0]">
      <p>{{ textOf(check.misdated[0]) }} {{ check.misdated.length > 1 ? $t('dates.more') : '' }}</p>
      <AppButton @click="opened = check.misdated[0]">{{ $t('dates.putRight.button') }}</AppButton>
    </template>
    <TodayQuestion v-if="isAsking" :check :look @close="isAsking = false" @was-behind="opened = $event" />
  </section>
  <PutDatesRight v-if="check && opened" :misdated="opened" :today="check.today" @close="opened = null" />
</template>

<style scoped>
.banner {
  margin-bottom: var(--space-3);
}
</style>
