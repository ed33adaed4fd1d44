<script setup lang="ts">
import { ref } from 'vue'
import type { DatesCheck, Misdated } from '../../../api/dates'
import { dayText } from '../../locales/format'
import { useSchool } from '../../ui/stores/school'
import AppButton from '../../ui/AppButton.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { useAttempt } from '../../ui/attempt'

const { check, look } = defineProps<{ check: DatesCheck; look: () => Promise<void> }>()
const emit = defineEmits<{ close: []; wasBehind: [Misdated] }>()

const { failure, attempt } = useAttempt()
const isWrong = ref(false)
const isStillSame = ref(false)

async function confirm() {
  await useSchool().change('dates.confirmToday', { today: check.today })
  emit('close')
}

function wasBehind(misdated: Misdated) {
  emit('wasBehind', misdated)
  emit('close')
}

async function lookAgain() {
  const { today } = check
  await look()
  isStillSame.value = isWrong.value = check.today === today
}
</script>

<template>
  <AppDialog :title="$t('dates.question.title', { today: dayText(check.today) })" width="34rem" @close="emit('close')">
    <template v-if="isWrong">
      <p>{{ $t('dates.question.setClock') }}</p>
      <p class="quiet">{{ $t('dates.question.meanwhile') }}</p>
      <p v-if="isStillSame" class="warning" role="alert">
        {{ $t('dates.question.stillSame', { today: dayText(check.today) }) }}
      </p>
    </template>
    <p v-else>{{ $t('dates.question.why') }}</p>
    <p v-if="failure" class="warning" role="alert">{{ failure }}</p>
    <div class="row">
      <AppButton
        class="push"
        :tone="isWrong ? 'primary' : 'plain'"
        @click="isWrong ? attempt(lookAgain) : (isWrong = true)"
      >
        {{ $t(isWrong ? 'dates.question.lookAgain' : 'dates.question.no') }}
      </AppButton>
      <AppButton v-if="!isWrong" @click="attempt(confirm)">{{ $t('dates.question.yes') }}</AppButton>
    </div>
    <div v-if="check.beforeBreak && !isWrong" class="row">
      <AppButton class="push" tone="quiet" @click="wasBehind(check.beforeBreak)">
        {{ $t('dates.question.wasBehind') }}
      </AppButton>
    </div>
  </AppDialog>
</template>
